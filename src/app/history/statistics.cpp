#include "inkling/app/history/statistics.h"

#include <algorithm>
#include <limits>
#include <memory_resource>
#include <unordered_set>

#include "app/history/failsafe_database.h"

namespace inkling::app {
namespace {

bool counts_in_statistics(std::optional<GameKind> kind, bool answer_shown, std::int64_t turns, int boards) {
    return (kind == GameKind::numbered || kind == GameKind::practice) && !answer_shown &&
           turns <= Rules{.boards = boards}.usual_turns();
}

// Reads the index `finished_games` alone, and replays nothing.
std::vector<Finish> read_finishes(sql::Database& database, const StatisticsScope& scope) {
    enum Column { id, kind, number, days_late, turns, answer_shown, won, turns_used };
    auto rows = database.query(
        "SELECT id, kind, number, days_late, turns, answer_shown, outcome = 'won', turns_used FROM games "
        "WHERE outcome <> 'playing' AND language = ? AND list = ? AND length = ? AND boards = ? "
        "AND (kind = 'practice' OR days_late >= 0 AND number BETWEEN 0 AND ?) "
        "AND turns_used BETWEEN (outcome = 'won') AND turns ORDER BY played_at, serial",
        scope.list_id.language, scope.list_id.list, scope.length, scope.boards,
        std::numeric_limits<int>::max());
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_set<std::pmr::string> finished_games(&memory);
    std::pmr::unordered_set<std::int64_t> finished_puzzles(&memory);
    std::vector<Finish> finishes;
    while (rows.next()) {
        const auto puzzle = rows.number(number);
        const bool earliest = finished_games.emplace(rows.text(id)).second &&
                              (!puzzle || finished_puzzles.insert(*puzzle).second);
        const auto guesses = rows.number(turns_used);
        const auto allowed = rows.number(turns);
        if (earliest && guesses && allowed &&
            counts_in_statistics(from_name<GameKind>(rows.text(kind)), rows.number(answer_shown) != 0,
                                 *allowed, scope.boards)) {
            finishes.push_back({.number = puzzle,
                                .on_its_day = rows.number(days_late) == 0,
                                .won = rows.number(won) == 1,
                                .guesses = static_cast<int>(*guesses)});
        }
    }
    return finishes;
}

void count_streaks(const std::vector<Finish>& finishes, int today, Statistics& figures) {
    std::vector<int> wins;
    bool lost_today = false;
    for (const Finish& finish : finishes) {
        if (finish.number && finish.on_its_day && finish.won) {
            wins.push_back(*finish.number);
        }
        lost_today = lost_today || (finish.number == today && !finish.won);
    }
    std::sort(wins.begin(), wins.end());
    int run = 0;
    for (size_t index = 0; index < wins.size(); ++index) {
        run = index > 0 && wins[index] - 1 == wins[index - 1] ? run + 1 : 1;
        figures.max_streak = std::max(figures.max_streak, run);
        // The run may reach past today, after a journey west.
        if (!lost_today && wins[index] >= today - 1 && wins[index] - run < today) {
            figures.current_streak = run;
        }
    }
}

}  // namespace

bool countable(const GameRecord& game) {
    return !game.ahead_of_time() &&
           counts_in_statistics(game.kind, game.answer_shown, game.rules.turns, game.rules.boards);
}

std::vector<Finish> counted_finishes(History& history, const StatisticsScope& scope) {
    std::vector<Finish> finishes;
    history.database().read([&](sql::Database& database) { finishes = read_finishes(database, scope); });
    return finishes;
}

Statistics statistics(History& history, const StatisticsScope& scope, std::optional<GameKind> kind,
                      Date today) {
    std::vector<Finish> finishes = counted_finishes(history, scope);
    std::erase_if(finishes, [&](const Finish& finish) {
        return kind && kind != (finish.number ? GameKind::numbered : GameKind::practice);
    });
    Statistics figures{.played = static_cast<int>(finishes.size()),
                       .distribution = std::vector<int>(Rules{.boards = scope.boards}.usual_turns())};
    for (const Finish& finish : finishes) {
        if (finish.won) {
            ++figures.won;
            ++figures.distribution.at(finish.guesses - 1);
        }
    }
    count_streaks(finishes, puzzle_number(today), figures);
    return figures;
}

}  // namespace inkling::app
