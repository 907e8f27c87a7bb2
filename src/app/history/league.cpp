#include "inkling/app/history/league.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "app/history/failsafe_database.h"
#include "app/history/game_rows.h"
#include "inkling/app/history/statistics.h"
#include "inkling/app/wording/result_text.h"
#include "inkling/core/elsewhere/find_results.h"

namespace inkling::app {
namespace {

// The first finish of each puzzle, just as the player would share it.
std::vector<SharedResult> own_results(History& history, const Period& period) {
    const std::vector<GameRecord> games = history.database().fetch([&](sql::Database& database) {
        return games_in(database.query(
            select_games("WHERE serial IN (SELECT serial FROM games INDEXED BY games_by_puzzle "
                         "WHERE number IS NOT NULL AND number BETWEEN ? AND ? AND list = '') "
                         "AND +outcome <> 'playing' ORDER BY +played_at, serial"),
            period.first, period.last));
    });
    std::vector<SharedResult> results;
    std::set<SharedPuzzle> finished;
    for (const GameRecord& game : games) {
        for (SharedResult& result : find_results(result_text(game, {})).results) {
            result.puzzle.length = game.rules.length;
            if (!game.ahead_of_time() && finished.insert(result.puzzle).second && countable(game)) {
                results.push_back(std::move(result));
            }
        }
    }
    return results;
}

// 6 for a win in the fewest guesses possible, one fewer for each guess more, and none for a loss.
int points_for(const SharedResult& result) {
    return result.won() ? std::clamp(kWordleTurns + result.puzzle.boards - result.guesses, 0, kWordleTurns)
                        : 0;
}

std::vector<LeaguePlace> ranking_of(const std::vector<SharedResult>& results) {
    std::map<std::string_view, std::map<int, int>> best_of_day;
    for (const SharedResult& result : results) {
        int& best = best_of_day[result.player][result.puzzle.number];
        best = std::max(best, points_for(result));
    }
    std::vector<LeaguePlace> ranking;
    for (const FriendRecord& record : friend_records(results)) {
        LeaguePlace& standing = ranking.emplace_back(LeaguePlace{.record = record});
        for (const auto& [day, points] : best_of_day[record.name]) {
            standing.points += points;
        }
    }
    std::ranges::sort(ranking, {}, [](const LeaguePlace& standing) {
        return std::tuple(-standing.points, standing.record.average().value_or(kMaxTurns),
                          std::string_view(standing.record.name));
    });
    for (size_t place = 1; place < ranking.size(); ++place) {
        const bool tied = ranking[place].points == ranking[place - 1].points;
        ranking[place].rank = tied ? ranking[place - 1].rank : static_cast<int>(place) + 1;
    }
    return ranking;
}

League league_of(std::vector<SharedResult> results) {
    League found{.ranking = ranking_of(results)};
    std::ranges::sort(results, [](const SharedResult& one, const SharedResult& other) {
        if (one.puzzle != other.puzzle) {
            return one.puzzle.number == other.puzzle.number ? one.puzzle < other.puzzle
                                                            : one.puzzle.number > other.puzzle.number;
        }
        return std::tuple(!one.won(), one.guesses, std::string_view(one.player)) <
               std::tuple(!other.won(), other.guesses, std::string_view(other.player));
    });
    for (SharedResult& result : results) {
        if (found.puzzles.empty() || found.puzzles.back().front().puzzle != result.puzzle) {
            found.puzzles.emplace_back();
        }
        found.puzzles.back().push_back(std::move(result));
    }
    return found;
}

std::optional<Period> period_with(std::optional<int> number, Period::Kind kind) {
    return number ? std::optional(period_around(*number, kind)) : std::nullopt;
}

}  // namespace

Period period_around(int number, Period::Kind kind) {
    const Date date = puzzle_date(number);
    if (kind == Period::Kind::week) {
        const int monday = puzzle_number(date - (std::chrono::weekday(date) - std::chrono::Monday));
        return {kind, monday, monday + 6};
    }
    const std::chrono::year_month_day day(date);
    const auto month = day.year() / day.month();
    return {kind, puzzle_number(Date(month / 1)), puzzle_number(Date(month / std::chrono::last))};
}

std::optional<Period> latest_period(History& history, Period::Kind kind, Date today) {
    const auto past = last_shared_number(history, 0, period_around(puzzle_number(today), kind).last);
    return period_with(past ? past : first_shared_number(history, 0, kMostSharedNumber), kind);
}

std::optional<Period> period_before(History& history, const Period& period) {
    return period_with(last_shared_number(history, 0, period.first - 1), period.kind);
}

std::optional<Period> period_after(History& history, const Period& period, Date today) {
    auto next = first_shared_number(history, period.last + 1, kMostSharedNumber);
    if (const int now = puzzle_number(today); now > period.last) {
        next = std::min(next.value_or(now), now);
    }
    return period_with(next, period.kind);
}

League league(History& history, const Period& period) {
    std::vector<SharedResult> results = own_results(history, period);
    std::set<SharedPuzzle> played_here;
    for (const SharedResult& result : results) {
        played_here.insert(result.puzzle);
    }
    for (SharedResult& result : shared_results(history, period.first, period.last)) {
        if (!result.player.empty() || !played_here.contains(result.puzzle)) {
            results.push_back(std::move(result));
        }
    }
    return league_of(std::move(results));
}

}  // namespace inkling::app
