#include "inkling/gui/pages/new_game_dialog.h"

#include <wx/tokenzr.h>

#include <algorithm>
#include <utility>

#include "inkling/app/options/options.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {

NamedValues<Difficulty> difficulty_choices() {
    return {{Difficulty::normal, tr_in("difficulty", "Normal")},
            {Difficulty::hard, tr("Hard: use every letter found")},
            {Difficulty::ultra, tr("Ultra: fit every mark so far")}};
}

std::vector<std::string> split_words(const wxString& text) {
    std::vector<std::string> words;
    for (const wxString& word : wxStringTokenize(text, " ,;\t", wxTOKEN_STRTOK)) {
        words.push_back(utf8(word));
    }
    return words;
}

NewGameDialog::NewGameDialog(wxWindow* parent, const std::filesystem::path& root,
                             const std::vector<std::filesystem::path>& recent_lists,
                             const app::GameRequest& initial, int todays_number)
    : FormDialog(parent, tr("New game")),
      mode_(*this, tr_in("kind of game", "&Game"),
            {{Mode::today, tr("Today's puzzle")},
             {Mode::numbered, tr("Another day's puzzle")},
             {Mode::practice, tr("Practice")},
             {Mode::adversary, tr("Against the adversary")},
             {Mode::own_word, tr("A word of my own")}},
            initial.kind == app::GameKind::adversary ? Mode::adversary : Mode::practice),
      number_(add_number(tr_in("of a puzzle", "&Number"), 0, 999'999, std::max(0, todays_number - 1))),
      secret_(add_text(tr("&Secret"), "", wxTE_PASSWORD)),
      words_(*this, root, recent_lists, initial),
      boards_(*this, tr("&Boards"), {{1, "1"}, {2, "2"}, {4, "4"}, {8, "8"}}, initial.rules().boards),
      turns_(add_number(tr("&Turns"), 1, kMaxTurns, initial.rules().turns)),
      difficulty_(*this, tr("&Difficulty"), difficulty_choices(), initial.rules().difficulty),
      vocabulary_(*this, tr("&Vocabulary"),
                  {{app::Vocabulary::common, tr("Common words")},
                   {app::Vocabulary::standard, tr_in("vocabulary", "Standard")},
                   {app::Vocabulary::rare, tr("Rare words")}},
                  initial.vocabulary.value_or(app::Vocabulary::standard)),
      more_(add_check(tr("&More options"), initial.any_guess || !initial.guesses.empty())),
      guesses_(*this, tr("&Accepted words"), {{tr_in("words", "The language's own"), ""}},
               path_text(initial.guesses), tr("From a file…"),
               [this] { return ask_for_file(this, tr("Choose the accepted words")); }),
      seed_(add_text(tr("&Random seed"), "")),
      any_guess_(add_check(tr("Accept an&y string of letters"), initial.any_guess)),
      show_answer_(add_check(tr("S&how the answer"), false)),
      usual_turns_(initial.rules().usual_turns()) {
    for (const auto& change : {wxEVT_CHOICE, wxEVT_CHECKBOX, wxEVT_TEXT}) {
        Bind(change, [this](wxCommandEvent&) { update(); });
    }
    update();
    mode_.control()->SetFocus();
}

int NewGameDialog::boards() const {
    if (mode() == Mode::own_word) {
        return std::max(1, static_cast<int>(split_words(secret_->GetValue()).size()));
    }
    return mode() == Mode::adversary ? 1 : boards_.value();
}

void NewGameDialog::update() {
    const bool random = mode() == Mode::practice || mode() == Mode::adversary;
    words_.update(mode() == Mode::practice);
    show_row(number_, mode() == Mode::numbered);
    show_row(secret_, mode() == Mode::own_word);
    show_row(words_.length_control(), mode() != Mode::own_word);
    show_row(boards_.control(), mode() != Mode::own_word && mode() != Mode::adversary);
    show_row(difficulty_.control(), boards() == 1);
    show_row(vocabulary_.control(), random && !words_.own_list());
    show_row(guesses_.control(), more_->IsChecked());
    show_row(any_guess_, more_->IsChecked());
    show_row(seed_, more_->IsChecked() && mode() == Mode::practice);
    show_row(show_answer_, more_->IsChecked() && mode() != Mode::adversary);

    const int usual = Rules{.boards = boards(), .adversary = mode() == Mode::adversary}.usual_turns();
    if (std::exchange(usual_turns_, usual) != usual) {
        turns_->SetValue(usual);
    }
}

app::GameKind NewGameDialog::kind() const {
    switch (mode()) {
    case Mode::practice:
        return app::GameKind::practice;
    case Mode::adversary:
        return app::GameKind::adversary;
    case Mode::own_word:
        return app::GameKind::custom;
    case Mode::today:
    case Mode::numbered:
        break;
    }
    return app::GameKind::numbered;
}

app::GameRequest NewGameDialog::request() const {
    app::GameRequest request{.kind = kind(),
                             .turns = turns_->GetValue(),
                             .difficulty = boards() == 1 ? difficulty_.value() : Difficulty::normal,
                             .vocabulary = vocabulary_.value(),
                             .any_guess = any_guess_->IsShown() && any_guess_->IsChecked(),
                             .show_answer = show_answer_->IsShown() && show_answer_->IsChecked(),
                             .guesses = path_from(more_->IsChecked() ? guesses_.value() : "")};
    words_.write_to(request);
    if (mode() == Mode::own_word) {
        request.secrets = split_words(secret_->GetValue());
        request.secrets.resize(boards());
        request.length.reset();
    } else {
        request.boards = boards();
    }
    if (mode() == Mode::numbered) {
        request.number = number_->GetValue();
        request.replay = true;
    }
    return request;
}

std::optional<std::uint64_t> NewGameDialog::seed() const {
    const std::string text(trimmed(utf8(seed_->GetValue())));
    return seed_->IsShown() && !text.empty() ? std::optional(app::read_seed(tr("The seed"), text))
                                             : std::nullopt;
}

}  // namespace inkling::gui
