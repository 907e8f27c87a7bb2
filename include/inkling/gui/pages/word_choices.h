#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "inkling/app/play/requests.h"
#include "inkling/gui/widgets/form_dialog.h"

namespace inkling::gui {

std::optional<std::filesystem::path> ask_for_file(wxWindow* parent, const std::string& title);
std::optional<std::filesystem::path> ask_for_folder(wxWindow* parent, const std::string& title);

// A choice among named values and paths, whose last entry asks for another path.
class PathChoice {
public:
    struct Entry {
        std::string name;
        std::string value;
    };
    using Browse = std::function<std::optional<std::filesystem::path>()>;

    // A `chosen` value that is not among the entries is added to them.
    PathChoice(FormDialog& form, const std::string& label, std::vector<Entry> entries,
               const std::string& chosen, const std::string& browse_name, Browse browse);
    PathChoice(const PathChoice&) = delete;
    PathChoice& operator=(const PathChoice&) = delete;

    [[nodiscard]] const std::string& value() const { return entries_[chosen_].value; }
    [[nodiscard]] wxChoice* control() const { return control_; }

private:
    void choose(const std::string& value);

    std::vector<Entry> entries_;
    size_t chosen_ = 0;
    wxChoice* control_;
};

// The rows that say which words to play with: language, list and length.
class WordChoices {
public:
    WordChoices(FormDialog& form, const std::filesystem::path& root,
                const std::vector<std::filesystem::path>& recent_lists, const app::GameRequest& initial);

    // Offers "Any" length for an own list where `mixed_lengths` allows it. Call it after any choice changes.
    void update(bool mixed_lengths);
    void write_to(app::GameRequest& request) const;

    [[nodiscard]] bool own_list() const { return !list_.value().empty(); }
    [[nodiscard]] wxChoice* length_control() const { return length_; }

private:
    [[nodiscard]] std::optional<int> length() const;

    PathChoice language_;
    PathChoice list_;
    wxChoice* length_;
};

}  // namespace inkling::gui
