#pragma once

#include <algorithm>
#include <cstdint>

namespace inkling::solver {

// The guesses played over all secrets, plus kLoss for each secret that is not won in time.
// The least cost therefore has the most wins, and among those the fewest guesses.
using Cost = std::int64_t;

constexpr Cost kLoss = Cost{1} << 32;
constexpr Cost kUnbounded = Cost{1} << 60;

constexpr std::int64_t losses_in(Cost cost) {
    return cost / kLoss;
}

constexpr std::int64_t guesses_in(Cost cost) {
    return cost % kLoss;
}

// A cost that no strategy beats. If it is exact, some strategy reaches it.
struct Bound {
    Cost cost = 0;
    bool exact = false;
};

// What the number of words alone says, when no guess splits them into more than `most_groups`.
// One word is won at once, one more in each other group at the second guess, and the rest later or never.
constexpr Bound size_bound(std::int64_t words, int turns, std::int64_t most_groups) {
    if (turns <= 1) {
        return {words * turns + (words - turns) * kLoss, true};
    }
    const std::int64_t late = std::max<std::int64_t>(words - most_groups, 0);
    return {2 * words - 1 + late * (turns == 2 ? kLoss : 1), words <= 2};
}

}  // namespace inkling::solver
