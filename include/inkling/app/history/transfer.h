#pragma once

#include <filesystem>

#include "inkling/app/history/history.h"

namespace inkling::app {

struct ImportCounts {
    int added = 0;
    int continued = 0;  // known games that gained moves, or a later difficulty or note of hints
    int unchanged = 0;
};

// Each throws an Error that names the file and the cause, and then has changed nothing.

// The whole history as JSON. Returns the number of games.
int export_history(History& history, const std::filesystem::path& file);
// A line such as "100 won 4" for each numbered game that the scope's statistics count. Returns how many.
int export_summary(History& history, const StatisticsScope& scope, const std::filesystem::path& file);
ImportCounts import_history(History& history, const std::filesystem::path& file);

}  // namespace inkling::app
