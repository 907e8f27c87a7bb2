#pragma once

#include <string>
#include <vector>

#include "inkling/app/history/sqlite.h"
#include "inkling/app/history/statistics.h"

// Counts a scope's finished games from indexes, and replays nothing.
namespace inkling::app {

// Counted games that began and ended alike.
struct GameGroup {
    std::string opener;  // empty if they were given up at once
    bool won = false;
    int guesses = 0;
    int games = 0;  // negative to take back a game that another group has
};

struct Tally {
    std::vector<GameGroup> groups;
    std::vector<int> won_on_their_day;  // puzzles, in order
    bool lost_today = false;
};

Tally read_tally(sql::Database& database, const StatisticsScope& scope, GameKind kind, int today);
// Each numbered and practice game that counts, the earliest first.
std::vector<Finish> read_finishes(sql::Database& database, const StatisticsScope& scope);

}  // namespace inkling::app
