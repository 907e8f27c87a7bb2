#pragma once

namespace inkling::app {

constexpr const char* kStatisticsTables = R"(
)";

}  // namespace inkling::app
