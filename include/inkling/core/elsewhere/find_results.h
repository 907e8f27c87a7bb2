#pragma once

#include <string_view>
#include <vector>

#include "inkling/core/elsewhere/shared_result.h"

namespace inkling {

struct SkippedResults {
    int contradictory = 0;  // the grid does not agree with the header
    int without_grid = 0;
    int unnumbered = 0;  // Inkling's practice games and the like, which have no day
    int other_games = 0;

    [[nodiscard]] int total() const { return contradictory + without_grid + unnumbered + other_games; }

    bool operator==(const SkippedResults&) const = default;
};

struct FoundResults {
    std::vector<SharedResult> results;  // in the text's order; `player` is empty where it names nobody
    SkippedResults skipped;
};

// Looks for each header and its grid, in time proportional to the text. A reply that quotes a result of the
// same text does not repeat it.
FoundResults find_results(std::string_view text);

}  // namespace inkling
