#pragma once

#include <functional>

#include "inkling/app/lesson/lesson_opener.h"
#include "inkling/gui/screens/screen_host.h"

// The ways in which a lesson comes to the screen.
namespace inkling::gui {

app::LessonOpener lesson_opener(AppContext& context);
DealtGame lesson_game(const app::OpenedLesson& opened);
DealtGame deal_lesson_at_launch(AppContext& context, const DesktopOptions& options);
// For a launch without options: the lesson that was left today, unless a game was left after it. Otherwise
// the usual game, with a word about a lesson that was left in the past week.
DealtGame lesson_left_or(AppContext& context, const std::function<DealtGame()>& usual_game);

}  // namespace inkling::gui
