#pragma once

#include <span>
#include <string>

#include "inkling/app/history/league.h"
#include "inkling/cli/commands/invocation.h"
#include "inkling/cli/terminal/console.h"
#include "inkling/core/elsewhere/find_results.h"

namespace inkling::cli {

// A table with a line for each puzzle and a column for each person, or lines of their own if it would be
// wide.
Lines days_text(const app::League& league, Date today, Style style);
// Everybody's grid of that day.
Lines grids_text(const app::League& league, int number, Style style);
Lines ranking_text(const std::string& title, const app::League& league, Style style);

// What --json prints: one object on one line. Scripts rely on these fields, so they never change.
std::string friends_json(std::span<const SharedResult> results);
std::string added_results_json(const app::ResultCounts& counts, const SkippedResults& skipped);
std::string carried_json(const CarriedStatistics& figures);

}  // namespace inkling::cli
