#pragma once

#include "inkling/gui/pages/word_choices.h"
#include "inkling/gui/widgets/value_choice.h"

namespace inkling::gui {

// Chooses Hangman's players, its limit and its words.
class HangmanDialog : public FormDialog {
public:
    HangmanDialog(wxWindow* parent, const std::filesystem::path& root,
                  const std::vector<std::filesystem::path>& recent_lists, const app::GameRequest& words,
                  const app::HangmanRequest& players);

    [[nodiscard]] app::GameRequest words() const;
    [[nodiscard]] app::HangmanRequest players() const;

private:
    void update();

    ValueChoice<app::PlayerKind> guesser_;
    ValueChoice<app::PlayerKind> keeper_;
    wxSpinCtrl* misses_;
    WordChoices words_;
};

}  // namespace inkling::gui
