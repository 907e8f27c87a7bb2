#pragma once

namespace inkling::app {

constexpr const char* kElsewhereTables = R"(
)";

}  // namespace inkling::app
