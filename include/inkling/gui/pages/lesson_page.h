#pragma once

#include <functional>

#include "inkling/app/lesson/lesson.h"
#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// The lessons that can go on, and the choices for a new one.
void show_lesson_page(ScreenHost& host);

// `play_missed` goes back to the lesson.
void show_lesson_summary(ScreenHost& host, const app::Lesson& lesson, std::function<void()> play_missed);
void copy_lesson_summary(ScreenHost& host, const app::Lesson& lesson);

}  // namespace inkling::gui
