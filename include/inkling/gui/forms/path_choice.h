#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "inkling/gui/forms/choice.h"

namespace inkling::gui {

// Named after its last part, and explained by the whole.
Option<std::string> path_option(const std::filesystem::path& path);

// A choice among named values and paths, with a button that asks for another path.
class PathChoice : public Column {
public:
    using Browse = std::function<std::optional<std::filesystem::path>()>;

    // A `chosen` value that is not among the options is added to them.
    PathChoice(wxWindow* parent, const Theme& theme, std::string label, Options<std::string> options,
               const std::string& chosen, const std::string& browse_text, Browse browse);

    [[nodiscard]] const std::string& value() const { return choice_->value(); }
    // Tells no listener.
    void set_value(const std::string& value);
    void on_change(std::function<void()> changed) { changed_ = std::move(changed); }

private:
    std::string label_;
    Options<std::string> options_;
    Column* holder_;
    Choice<std::string>* choice_ = nullptr;
    std::function<void()> changed_ = [] {};
};

}  // namespace inkling::gui
