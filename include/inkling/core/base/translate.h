#pragma once

#include <fmt/core.h>

#include <string>
#include <utility>

namespace inkling {

// Every string that a player reads passes through here, so a message catalogue has one place to go.
template <typename... Args>
std::string tr(fmt::format_string<Args...> text, Args&&... args) {
    return fmt::format(text, std::forward<Args>(args)...);
}

}  // namespace inkling
