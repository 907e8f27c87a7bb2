#include "gui/screens/lesson_screen.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/how_to_play.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/pages/lesson_page.h"

// What the menus and buttons do to a lesson.
namespace inkling::gui {

bool LessonScreen::has_button(int command) const {
    return command != command::statistics && command != command::today && BoardScreen::has_button(command);
}

bool LessonScreen::offers(int command) const {
    if (command == command::copy_result) {
        return lesson().finished();
    }
    return command == command::change_choices ||
           (guessing() && (command == command::hint || command == command::give_up));
}

void LessonScreen::carry_out(int command) {
    switch (command) {
    case command::hint:
        return give_hint();
    case command::give_up:
        return skip();
    case command::copy_result:
        return copy_lesson_summary(host(), lesson());
    default:
        return play_again();
    }
}

void LessonScreen::play_again() {
    show_lesson_page(host());
}

void LessonScreen::give_hint() {
    const bool had_meaning = session_.word().meaning_told;
    focus_play_area();
    if (const auto refusal = session_.hint()) {
        say(*refusal);
        return;
    }
    show_state();
    announce(had_meaning == session_.word().meaning_told ? session_.letters_told() : session_.meaning_told());
}

void LessonScreen::skip() {
    focus_play_area();
    toast().dismiss();
    session_.skip();
    round_ = round_to_show();
    if (!hangman_) {
        begin_row();
        show_rows();
    }
    show_card();
}

Note LessonScreen::how_to_play() const {
    const std::string lessons_rules = app::lesson_rules_text(lesson().rules);
    if (hangman_) {
        return {tr("How to play"), lessons_rules};
    }
    return {tr("How to play"), joined({app::example_explanation(), lessons_rules}, "\n"),
            app::example_guess()};
}

Note LessonScreen::what_i_know() const {
    const int index = session_.index();
    std::vector<std::string> lines =
        app::what_i_know(lesson().clues(index), session_.word().word.size(), language().alphabet);
    lines.insert(lines.begin(), {session_.clue(), session_.meaning_told(), session_.letters_told()});
    for (const app::TeamScore& score : app::team_scores(lesson())) {
        lines.push_back(app::team_points(score));
    }
    Note note{tr("What I know"), joined(lines, "\n")};
    if (!hangman_) {
        note.known = app::known_letters(round_, language().alphabet);
    }
    return note;
}

}  // namespace inkling::gui
