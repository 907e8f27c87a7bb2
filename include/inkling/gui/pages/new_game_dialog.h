#pragma once

#include <cstdint>
#include <optional>

#include "inkling/gui/pages/word_choices.h"
#include "inkling/gui/widgets/value_choice.h"

namespace inkling::gui {

NamedValues<Difficulty> difficulty_choices();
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

    [[nodiscard]] Mode mode() const { return mode_.value(); }
    [[nodiscard]] app::GameKind kind() const;
    [[nodiscard]] int boards() const;
    void update();

    ValueChoice<Mode> mode_;
    wxSpinCtrl* number_;
    wxTextCtrl* secret_;
    WordChoices words_;
    ValueChoice<int> boards_;
    wxSpinCtrl* turns_;
    ValueChoice<Difficulty> difficulty_;
    ValueChoice<app::Vocabulary> vocabulary_;
    wxCheckBox* more_;
    PathChoice guesses_;
    wxTextCtrl* seed_;
    wxCheckBox* any_guess_;
    wxCheckBox* show_answer_;
    int usual_turns_;
};

}  // namespace inkling::gui
