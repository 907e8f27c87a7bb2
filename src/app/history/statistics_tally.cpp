#include "app/history/statistics_tally.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <unordered_set>
#include <utility>

#include "app/history/statistics_tables.h"

namespace inkling::app {
namespace {

constexpr std::string_view kInScope = "language = ?1 AND list = ?2 AND length = ?3 AND boards = ?4";

template <typename... Values>
sql::Query query_scope(sql::Database& database, const std::string& statement, const StatisticsScope& scope,
                       const Values&... values) {
    return database.query(statement, scope.list_id.language, scope.list_id.list, scope.length, scope.boards,
                          values...);
}

// A finish that would count if it were the earliest of its game and its puzzle.
struct Contender {
    Finish finish;
    std::optional<GameKind> kind;
    std::string opener;
    bool earliest = false;
    bool stored_first = false;
};

std::string select_contenders(std::string_view source, std::string_view condition) {
    return fmt::format(
        "SELECT id, kind, number, days_late = 0, outcome = 'won', turns_used, first_finish = 1, ({}), "
        "iif(turns_used > 0, substr(ltrim(moves, '(hint) '), 1, length), '') FROM {} "
        "WHERE outcome <> 'playing' AND {} AND {} AND (kind IN ('practice', 'adversary') OR days_late >= 0) "
        "AND turns_used BETWEEN (outcome = 'won') AND turns ORDER BY played_at, serial",
        kCountedRow, source, kInScope, condition);
}

std::vector<Contender> contenders_in(sql::Query rows) {
    enum Column { id, kind, number, on_its_day, won, turns_used, first_finish, counted, opener };
    std::unordered_set<std::string> finished_games;
    std::unordered_set<std::int64_t> finished_puzzles;
    std::vector<Contender> contenders;
    while (rows.next()) {
        const auto puzzle = rows.number(number);
        const bool earliest = finished_games.emplace(rows.text(id)).second &&
                              (!puzzle || finished_puzzles.insert(*puzzle).second);
        if (const auto guesses = rows.number(turns_used); guesses && rows.number(counted) == 1) {
            contenders.push_back({.finish = {.number = puzzle,
                                             .on_its_day = rows.number(on_its_day) == 1,
                                             .won = rows.number(won) == 1,
                                             .guesses = static_cast<int>(*guesses)},
                                  .kind = from_name<GameKind>(rows.text(kind)),
                                  .opener = std::string(rows.text(opener)),
                                  .earliest = earliest,
                                  .stored_first = rows.number(first_finish) == 1});
        }
    }
    return contenders;
}

// The few finishes that were not stored first, those that they compete with, and today's.
std::vector<Contender> disputed_finishes(sql::Database& database, const StatisticsScope& scope, int today) {
    const std::string later = fmt::format(
        "WITH later AS (SELECT id, number FROM games INDEXED BY later_finishes "
        "WHERE first_finish = 0 AND outcome <> 'playing' AND {}) ",
        kInScope);
    const std::string disputed = fmt::format(
        "serial IN (SELECT serial FROM games WHERE id IN (SELECT id FROM later) "
        "UNION SELECT serial FROM games INDEXED BY games_by_puzzle "
        "WHERE {} AND number IN (SELECT number FROM later UNION SELECT ?5))",
        kInScope);
    const std::string statement = later + select_contenders("games NOT INDEXED", disputed);
    return contenders_in(query_scope(database, statement, scope, today));
}

std::string select_first_finishes(std::string_view columns, std::string_view clauses) {
    return fmt::format(
        "SELECT {} FROM games INDEXED BY first_finishes WHERE first_finish = 1 AND {} AND {} "
        "AND kind = ?5 {}",
        columns, kCountedRow, kInScope, clauses);
}

Tally tally_of_first_finishes(sql::Database& database, const StatisticsScope& scope, GameKind kind) {
    static const std::string kGroups = select_first_finishes("opener, outcome, turns_used, count(*)",
                                                             "GROUP BY outcome, turns_used, opener");
    static const std::string kWins = select_first_finishes("number", "AND outcome = 'won' AND days_late = 0");
    Tally tally;
    for (auto rows = query_scope(database, kGroups, scope, name_of(kind)); rows.next();) {
        if (const auto guesses = rows.number(2)) {
            tally.groups.push_back({std::string(rows.text(0)), rows.text(1) == "won",
                                    static_cast<int>(*guesses),
                                    static_cast<int>(rows.number(3).value_or(0))});
        }
    }
    if (kind == GameKind::numbered) {
        for (auto rows = query_scope(database, kWins, scope, name_of(kind)); rows.next();) {
            tally.won_on_their_day.push_back(static_cast<int>(rows.number(0).value_or(0)));
        }
    }
    return tally;
}

}  // namespace

Tally read_tally(sql::Database& database, const StatisticsScope& scope, GameKind kind, int today) {
    Tally tally = tally_of_first_finishes(database, scope, kind);
    std::vector<int> wins = std::exchange(tally.won_on_their_day, {});
    std::vector<int> displaced;
    for (const Contender& contender : disputed_finishes(database, scope, today)) {
        const Finish& finish = contender.finish;
        if (contender.kind != kind) {
            continue;
        }
        tally.lost_today = tally.lost_today || (contender.earliest && finish.number == today && !finish.won);
        if (contender.earliest == contender.stored_first) {
            continue;
        }
        tally.groups.push_back({contender.opener, finish.won, finish.guesses, contender.earliest ? 1 : -1});
        if (finish.number && finish.on_its_day && finish.won) {
            (contender.earliest ? wins : displaced).push_back(*finish.number);
        }
    }
    std::ranges::sort(wins);
    std::ranges::sort(displaced);
    std::ranges::set_difference(wins, displaced, std::back_inserter(tally.won_on_their_day));
    return tally;
}

std::vector<Finish> read_finishes(sql::Database& database, const StatisticsScope& scope) {
    std::vector<Finish> finishes;
    for (const Contender& contender :
         contenders_in(query_scope(database, select_contenders("games", "kind <> 'adversary'"), scope))) {
        if (contender.earliest) {
            finishes.push_back(contender.finish);
        }
    }
    return finishes;
}

}  // namespace inkling::app
