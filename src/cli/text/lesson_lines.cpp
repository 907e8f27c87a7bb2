#include "inkling/cli/text/lesson_lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/lesson_text.h"
#include "inkling/app/wording/messages.h"
#include "inkling/cli/text/board_text.h"
#include "inkling/cli/text/gallows_text.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

Lines lesson_hangman_lines(const Hangman& game, Style style) {
    const HangmanView& view = game.view();
    const Lines missed = missed_letters(game);
    Lines lines = style == Style::sentences ? Lines() : gallows_text(game.misses(), game.miss_limit());
    lines.push_back(style == Style::sentences
                        ? tr("The word is {letters}.", app::spoken_word(view.clues, view.length))
                        : placed_letters(view.clues, view.length));
    if (!missed.empty()) {
        lines.push_back(tr("Missed: {letters}", app::listed(missed)));
    }
    return lines;
}

}  // namespace

Lines word_heading_lines(const app::LessonSession& session) {
    const app::Lesson& lesson = session.lesson();
    Lines lines = {app::lesson_progress(lesson)};
    if (const auto team = lesson.team_of(session.index())) {
        lines.push_back(app::team_turn(lesson.rules.teams[*team]));
    }
    if (const std::string clue = session.clue(); !clue.empty()) {
        lines.push_back(tr("Clue: {clue}", clue));
    }
    lines.push_back(app::word_length_text(session.word().word));
    return lines;
}

Lines hint_lines(const app::LessonSession& session) {
    Lines lines = {session.meaning_told(), session.letters_told()};
    std::erase(lines, "");
    return lines;
}

Lines moves_lines(const app::LessonSession& session, int first, Style style) {
    const app::Lesson& lesson = session.lesson();
    if (lesson.rules.hangman) {
        return lesson_hangman_lines(lesson.hangman(session.index()), style);
    }
    Lines lines;
    const Clues clues = lesson.clues(session.index());
    for (int row = first; row < clues.size(); ++row) {
        const Clue& clue = clues.all()[row];
        if (style == Style::sentences) {
            lines.push_back(tr("Guess {number} was {word}", row + 1, printable(clue.guess.text())));
        }
        lines.push_back(row_text(clue, style));
    }
    return lines;
}

Lines word_ending_lines(const app::Lesson& lesson) {
    const app::WordEnding ending = app::word_ending(lesson, lesson.current);
    Lines lines = {ending.heading, ending.word, ending.points};
    std::erase(lines, "");
    return lines;
}

Lines score_lines(const app::Lesson& lesson) {
    Lines scores;
    for (const app::TeamScore& score : app::team_scores(lesson)) {
        scores.push_back(app::team_points(score));
    }
    return scores.empty() ? scores : Lines{fmt::to_string(fmt::join(scores, " · "))};
}

Lines lesson_picture(const app::LessonSession& session, const KeyRows& keys, Style style, Room room) {
    const app::Lesson& lesson = session.lesson();
    Lines heading = {fmt::format("{} · {}", app::lesson_title(lesson), app::lesson_progress(lesson))};
    Lines scores = score_lines(lesson);
    if (const auto team = lesson.team_of(session.index());
        team && session.stage() == app::LessonSession::Stage::guessing) {
        scores.push_back(app::team_turn(lesson.rules.teams[*team]));
    }
    const std::string clue = session.clue();
    for (const Lines& part : {scores, Lines{clue.empty() ? app::word_length_text(session.word().word) : clue},
                              hint_lines(session)}) {
        heading.insert(heading.end(), part.begin(), part.end());
    }
    return lesson.rules.hangman ? hangman_picture(heading, lesson.hangman(session.index()), keys, style, room)
                                : game_picture(heading, lesson.round(session.index()), keys, style, room);
}

}  // namespace inkling::cli
