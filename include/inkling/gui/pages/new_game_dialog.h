#pragma once

#include <cstdint>
#include <optional>

#include "inkling/gui/pages/word_choices.h"

namespace inkling::gui {

std::vector<std::string> difficulty_choices();
// The words in a text, for as many boards.
std::vector<std::string> split_words(const wxString& text);

// Offers every option of a word game, and no combination that makes no sense.
class NewGameDialog : public FormDialog {
public:
    NewGameDialog(wxWindow* parent, const std::filesystem::path& root,
                  const std::vector<std::filesystem::path>& recent_lists, const app::GameRequest& initial,
                  int todays_number);

    [[nodiscard]] app::GameRequest request() const;
    // Throws UsageError if it is not a number.
    [[nodiscard]] std::optional<std::uint64_t> seed() const;

private:
    enum class Mode { today, numbered, practice, adversary, own_word };

    [[nodiscard]] Mode mode() const { return static_cast<Mode>(mode_->GetSelection()); }
    [[nodiscard]] int boards() const;
    void update();

    wxChoice* mode_;
    wxSpinCtrl* number_;
    wxTextCtrl* secret_;
    WordChoices words_;
    wxChoice* boards_;
    wxSpinCtrl* turns_;
    wxChoice* difficulty_;
    wxChoice* vocabulary_;
    wxCheckBox* more_;
    PathChoice guesses_;
    wxTextCtrl* seed_;
    wxCheckBox* any_guess_;
    wxCheckBox* show_answer_;
    int usual_turns_;
};

}  // namespace inkling::gui
