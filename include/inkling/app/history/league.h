#pragma once

#include <optional>
#include <span>
#include <vector>

#include "inkling/app/history/friends.h"

// The player and their friends, compared over a week or a month.
namespace inkling::app {

// Its days are given as puzzle numbers.
struct Period {
    enum class Kind { week, month };

    Kind kind = Kind::week;
    int first = 0;
    int last = 0;

    bool operator==(const Period&) const = default;
};

// A week begins on Monday.
Period period_around(int number, Period::Kind kind);
// The latest with a shared result that is not from the future, or else the first with any. Nothing if no
// result has been brought.
std::optional<Period> latest_period(History& history, Period::Kind kind, Date today);
// The nearest with a shared result, or today's if that is nearer.
std::optional<Period> period_before(History& history, const Period& period);
std::optional<Period> period_after(History& history, const Period& period, Date today);

struct LeaguePlace {
    int rank = 1;  // shared by those with the same points
    int points = 0;
    FriendRecord record;

    bool operator==(const LeaguePlace&) const = default;
};

// One puzzle's results, the best first.
using PuzzleResults = std::vector<SharedResult>;

struct League {
    std::vector<LeaguePlace> ranking;
    std::vector<PuzzleResults> puzzles;  // the latest day first

    bool operator==(const League&) const = default;
};

// The period's shared results, and the puzzles that the player has finished here. Only a person's
// best result of each day earns points, so nobody gains by playing more games.
League league(History& history, const Period& period);

}  // namespace inkling::app
