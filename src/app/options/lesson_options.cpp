#include "inkling/app/options/lesson_options.h"

#include <CLI/CLI.hpp>

#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {

void add_lesson_options(CLI::App& command, LessonRequest& lesson) {
    add_path_option(command, "--lesson", lesson.file, tr("Play each word of this list once, with its clue"));
    command.add_flag("--shuffle", lesson.shuffle, tr("A lesson's words in a random order"));
    add_text_option(
        command, "--teams", "NAME,NAME", [&](const std::string& text) { lesson.teams = read_teams(text); },
        tr("Teams that take turns in a lesson"));
    command.add_flag("--restart", lesson.restart, tr("Begin an unfinished lesson again"));
}

void finish_lesson_options(const CLI::App& command, LessonRequest& lesson, const HangmanChoices& shared,
                           std::optional<std::uint64_t> seed) {
    if (lesson.file.empty()) {
        for (const char* name : {"--shuffle", "--teams", "--restart"}) {
            if (is_given(command, name)) {
                throw UsageError(tr("{option} needs --lesson", name));
            }
        }
        return;
    }
    for (const char* name :
         {"--daily", "--game", "--practice", "--secret", "--challenge", "--adversary", "--helper", "--length",
          "--boards", "--hard", "--ultra", "--vocabulary", "--words", "--guesses", "--show-answer", "--coach",
          "--guesser", "--keeper", "--save"}) {
        if (is_given(command, name)) {
            throw UsageError(tr("{option} cannot go with {other}", name, "--lesson"));
        }
    }
    if (is_given(command, "N")) {
        throw UsageError(tr("--lesson cannot go with a puzzle number"));
    }
    if (lesson.restart && is_given(command, "--resume")) {
        throw UsageError(tr("{option} cannot go with {other}", "--restart", "--resume"));
    }
    lesson.language = shared.words.language;
    lesson.column = shared.words.column;
    lesson.seed = seed;
    lesson.tries = shared.words.turns;
    if (is_given(command, "--misses") && !shared.players.bad_misses) {
        lesson.tries = shared.players.misses;
    }
}

}  // namespace inkling::app
