#pragma once

namespace inkling::app {

constexpr const char* kLessonTables = R"(
)";

}  // namespace inkling::app
