#pragma once

#include <optional>
#include <vector>

#include "inkling/app/history/history.h"

namespace inkling::app {

struct Statistics {
    int played = 0;
    int won = 0;
    int current_streak = 0;
    int max_streak = 0;
    std::vector<int> distribution;  // wins in 1, 2, ... guesses; an entry for each of the usual turns

    // Rounded, and 0 when nothing has been played.
    [[nodiscard]] int win_percent() const { return played == 0 ? 0 : (200 * won + played) / (2 * played); }

    bool operator==(const Statistics&) const = default;
};

// A finished game that statistics count.
struct Finish {
    std::optional<int> number;  // none in practice
    bool on_its_day = false;
    bool won = false;
    int guesses = 0;
};

// The earliest first.
std::vector<Finish> counted_finishes(History& history, const StatisticsScope& scope);

// Over the numbered and practice games of a scope, or over one of those two kinds.
Statistics statistics(History& history, const StatisticsScope& scope, std::optional<GameKind> kind,
                      Date today);

// False for a game that statistics leave out whatever its outcome: --secret, extra turns, ...
bool countable(const GameRecord& game);

}  // namespace inkling::app
