#pragma once

#include <optional>
#include <string>
#include <vector>

namespace inkling::cli {

// What a command line says about results from other games.
struct ElsewhereOptions {
    std::optional<std::string> player;

    std::optional<int> number;        // a puzzle whose week and month are shown
    std::vector<std::string> rename;  // the old name and the new
    std::optional<std::string> merge;
    std::optional<std::string> remove;
    bool remove_carried = false;
};

}  // namespace inkling::cli
