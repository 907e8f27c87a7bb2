#pragma once

#include "inkling/app/lesson/lesson_request.h"
#include "inkling/app/options/options.h"

namespace inkling::app {

// --lesson, --shuffle, --teams, --restart
void add_lesson_options(CLI::App& command, LessonRequest& lesson);

// After the parse: takes over what a lesson shares with other games, given that `lesson.hangman` is set.
// Throws UsageError for an option that a lesson cannot use, or that needs one.
void finish_lesson_options(const CLI::App& command, LessonRequest& lesson, const HangmanChoices& shared,
                           std::optional<std::uint64_t> seed);

}  // namespace inkling::app
