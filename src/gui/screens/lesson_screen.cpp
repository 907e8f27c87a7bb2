#include "gui/screens/lesson_screen.h"

#include <algorithm>
#include <utility>

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/pages/lesson_page.h"

namespace inkling::gui {
namespace {

// Even without motion, so that a doubled Enter does not pass the word by.
constexpr Millis kLeastCardDelay{400};

}  // namespace

LessonScreen::LessonScreen(ScreenHost& host, const app::OpenedLesson& opened)
    : BoardScreen(host),
      session_(opened.session),
      round_(round_to_show()),
      panel_(new LessonPanel(this, theme())),
      progress_(new LessonProgress(this, theme())),
      skip_(new Button(this, theme(), command::give_up, tr_in("a lesson's word", "Skip"),
                       Button::Look::secondary)) {
    if (lesson().rules.hangman) {
        boards().Hide();
        hangman_.emplace(*this, theme(), context().settings);
        keyboard().MoveAfterInTabOrder(&hangman_->drawing());
    }
    header().adopt(*skip_);
    header().follow_in_tab_order(play_area());
    card_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { show_card(); });
    keys_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { keyboard().Enable(); });
    play_area().Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent& event) {
        platform::set_description(play_area(), guessing() ? introduction() : "");
        event.Skip();
    });
    begin_word();
    for (const std::string& warning : opened.warnings) {
        host.report_once(warning);
    }
    // The class must not read a word that is to come.
    std::vector<std::string> warnings = opened.warnings;
    std::erase_if(warnings, [this](const std::string& warning) {
        const std::string capitals = session_.lexicon().alphabet().capitalise(warning);
        return std::ranges::any_of(lesson().words, [&](const app::LessonWord& word) {
            return capitals.find(word.spelling) != std::string::npos;
        });
    });
    // Only what is made after the keys lies over them.
    CallAfter([this, warnings] {
        // After a change of language it is under the Language page, which stays on top.
        if (lesson().finished() && IsShown()) {
            show_summary();
        } else if (!warnings.empty()) {
            show_note({tr("Your list"), joined(warnings, "\n")});
        }
    });
}

Round LessonScreen::round_to_show() const {
    const Word& word = session_.word().word;
    return lesson().rules.hangman ? Round({.length = word.size()}, {&word, 1})
                                  : lesson().round(session_.index());
}

std::string LessonScreen::title() const {
    return app::lesson_title(lesson());
}

wxWindow& LessonScreen::play_area() const {
    return hangman_ ? hangman_->drawing() : BoardScreen::play_area();
}

std::string LessonScreen::introduction() const {
    const auto team = lesson().team_of(session_.index());
    return joined({app::lesson_progress(lesson()), team ? app::team_turn(lesson().rules.teams[*team]) : "",
                   app::word_length_text(session_.word().word), session_.clue()},
                  ". ");
}

void LessonScreen::begin_word() {
    discard(std::exchange(card_, nullptr));
    keyboard().Show(context().settings.get(app::setting::kShowKeyboard));
    repeat_ = {};
    round_ = round_to_show();
    if (hangman_) {
        hangman_->show(lesson().hangman(session_.index()));
    } else {
        reset_board();
        show_rows();
    }
    show_keys({});
    show_state();
    // An announcement is lost before the screen reader has noticed the window, and a description where the
    // board's name changes with it.
    const bool focused = play_area().HasFocus();
    platform::set_description(play_area(), focused ? "" : introduction());
    if (focused) {
        announce(introduction());
    }
    if (!guessing()) {
        show_card();
    }
}

void LessonScreen::show_state() {
    const std::string clue = session_.clue();
    panel_->show_scores(app::team_scores(lesson()),
                        guessing() ? lesson().team_of(session_.index()) : std::nullopt);
    panel_->show_clue(clue.empty() ? app::word_length_text(session_.word().word) : clue,
                      session_.meaning_told(), guessing() ? session_.letters_told() : "");
    if (!guessing() && skip_->HasFocus()) {
        focus_play_area();
    }
    skip_->Show(guessing());
    std::vector details = {app::lesson_progress(lesson())};
    if (lesson().missed_only) {
        details.push_back(tr("Missed words"));
    }
    if (hangman_ && guessing()) {
        details.push_back(app::misses_left(lesson().hangman(session_.index())));
    }
    progress_->show(lesson(), joined(details, " · "));
    show_title(details);
}

void LessonScreen::show_keys(Millis delay) {
    keyboard().show(lesson().clues(session_.index()), delay);
}

inkling::Layout LessonScreen::keys_to_show(inkling::Layout layout) const {
    return hangman_ ? HangmanBoard::letter_keys(layout) : layout;
}

std::vector<Turn*> LessonScreen::draft_turns() const {
    return guessing() && !hangman_ ? boards().live_turns(round_, rows_played()) : std::vector<Turn*>();
}

std::string LessonScreen::spoken_row(int row) const {
    return app::spoken_guess(round_, row);
}

void LessonScreen::take(const Input& input) {
    if (!guessing() && input.action == Input::Action::enter) {
        card_ != nullptr ? go_on() : show_card();
    } else if (!hangman_) {
        BoardScreen::take(input);
    } else if (input.action == Input::Action::up) {
        announce(app::spoken_word(lesson().clues(session_.index()), session_.word().word.size()));
    } else if (input.action == Input::Action::letter && guessing()) {
        take_letter(input.letter);
    }
}

void LessonScreen::take_letter(char32_t letter) {
    if (const auto refusal = session_.guess(to_utf8(letter))) {
        refuse(*refusal);
    } else if (hangman_) {
        announce(hangman_->show_letter(lesson().hangman(session_.index())));
        show_keys({});
        toast().dismiss();
        after_guess(kTileFlipTime);
    }
}

void LessonScreen::submit() {
    const std::string typed = draft().letters();
    const int row = rows_played();
    Turn& turn = boards().turn(0, row);
    const auto warning = repeat_.check(round_, typed);
    const auto refusal = warning ? warning : session_.guess(typed);
    if (refusal) {
        return refuse(*refusal);
    }
    round_ = round_to_show();
    begin_row();
    show_rows();
    show_keys(theme().reduce_motion ? Millis(0) : kRowFlipTime);
    announce(spoken_row(row));
    turn.flip();
    sounds().flip_row(round_.boards().front().clues.all().back().marks);
    if (round_.outcome() == Outcome::won) {
        turn.bounce(kRowFlipTime);
        sounds().win(kRowFlipTime);
    }
    guessing() ? say(app::encouragement(lesson(), session_.index())) : toast().dismiss();
    after_guess(kRowFlipTime);
}

void LessonScreen::after_guess(Millis pause) {
    if (guessing()) {
        show_state();
    } else {
        // The scores wait for the tiles, or they would give the marks away.
        focus_play_area();
        card_timer_.StartOnce(
            static_cast<int>(std::max(kLeastCardDelay, theme().reduce_motion ? Millis(0) : pause).count()));
    }
    host().refresh_status();
}

void LessonScreen::show_card() {
    card_timer_.Stop();
    if (card_ != nullptr) {
        return;
    }
    const app::WordEnding ending = app::word_ending(lesson(), session_.index());
    const bool last = session_.index() + 1 == lesson().size();
    keyboard().Hide();
    card_ = new WordCard(this, theme(), ending, session_.word().spelling,
                         last ? tr_in("of a lesson", "Summary") : tr_in("word of a lesson", "Next"),
                         [this] { press_next(); });
    card_->MoveAfterInTabOrder(&play_area());
    header().follow_in_tab_order(*card_);
    show_state();
    card_->Show();
    announce(
        joined({ending.heading, ending.word, ending.points.empty() ? "" : app::as_sentence(ending.points),
                tr("Press Enter to go on.")},
               " "));
}

void LessonScreen::press_next() {
    go_on();
    if (hangman_) {
        // The second half of a double click would land on a key, and cost a miss.
        keyboard().Disable();
        keys_timer_.StartOnce(static_cast<int>(kLeastCardDelay.count()));
    }
}

void LessonScreen::go_on() {
    focus_play_area();
    close_note();
    session_.next();
    if (lesson().finished()) {
        show_state();
        show_summary();
    } else {
        begin_word();
    }
    host().refresh_status();
}

void LessonScreen::show_summary() {
    show_lesson_summary(host(), lesson(), [this] {
        session_.play_missed_again();
        begin_word();
        host().close_pages();
    });
}

void LessonScreen::settings_changed() {
    if (hangman_) {
        hangman_->show(lesson().hangman(session_.index()));
    }
    BoardScreen::settings_changed();
    if (card_ != nullptr) {
        keyboard().Hide();
        arrange();
    }
}

}  // namespace inkling::gui
