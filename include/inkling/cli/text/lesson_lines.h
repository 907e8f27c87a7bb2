#pragma once

#include <string>

#include "inkling/app/lesson/lesson_session.h"
#include "inkling/cli/commands/invocation.h"
#include "inkling/cli/terminal/console.h"
#include "inkling/cli/text/pictures.h"

// A lesson's current word as terminal text.
namespace inkling::cli {

// Its number and length, whose turn it is, and its clue.
Lines word_heading_lines(const app::LessonSession& session);
Lines hint_lines(const app::LessonSession& session);
// The rows from that guess on, counting from 0, or Hangman as it stands.
Lines moves_lines(const app::LessonSession& session, int first, Style style);
Lines word_ending_lines(const app::Lesson& lesson);
// One line, or none without teams.
Lines score_lines(const app::Lesson& lesson);

// All of that at once, for a real terminal.
Lines lesson_picture(const app::LessonSession& session, const KeyRows& keys, Style style, Room room);

}  // namespace inkling::cli
