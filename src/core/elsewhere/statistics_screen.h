#pragma once

#include <optional>
#include <string_view>

#include "inkling/core/elsewhere/carried_statistics.h"

namespace inkling {

// "263 Played 98 Win % 23 Current Streak 61 Max Streak Guess Distribution 1 0 2 11 ...", as it is copied from
// the page. The figures are not yet checked. Throws Error if the distribution is missing.
std::optional<CarriedStatistics> read_statistics_screen(std::string_view text);

}  // namespace inkling
