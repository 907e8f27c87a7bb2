#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkling/app/history/history.h"
#include "inkling/app/lesson/lesson.h"

namespace inkling::app {

constexpr int kMostStoredLessons = 30;

// In place of the lesson with the same id. The oldest give way, the finished ones first.
void save_lesson(History& history, const Lesson& lesson);
// The one played last first. A row that makes no sense is passed over.
std::vector<Lesson> stored_lessons(History& history);
std::optional<Lesson> last_unfinished_lesson(History& history);
void forget_lesson(History& history, const std::string& id);

}  // namespace inkling::app
