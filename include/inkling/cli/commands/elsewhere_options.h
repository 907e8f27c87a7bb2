#pragma once

#include <optional>
#include <string>

namespace inkling::cli {

// What a command line says about results from other games.
struct ElsewhereOptions {
    std::optional<std::string> player;
};

}  // namespace inkling::cli
