#include "app/history/result_rows.h"

#include <fmt/format.h>

#include <utility>

namespace inkling::app {
namespace {

// In the table's order.
constexpr std::string_view kResultColumns =
    "player, number, game, language, custom, length, boards, guesses, turns, hard, hints, marks";
constexpr size_t kResultColumnCount = 12;

template <typename Row>
std::optional<SharedResult> read_result_row(const Row& row) {
    const auto number = [&row](int column) { return count_in(row, column); };
    const auto game = game_named(row.text(2));
    if (!game) {
        return std::nullopt;
    }
    SharedResult result{.player = std::string(row.text(0)),
                        .puzzle = {.number = number(1),
                                   .game = *game,
                                   .language = std::string(row.text(3)),
                                   .custom = number(4) == 1,
                                   .length = number(5),
                                   .boards = number(6)},
                        .guesses = number(7),
                        .turns = number(8),
                        .hard = number(9) == 1,
                        .hints = number(10)};
    result.set_grid(row.text(11));
    return result.sound() && is_player_name(result.player) ? std::optional(std::move(result)) : std::nullopt;
}

std::string select_results(std::string_view clauses) {
    return fmt::format("SELECT {} FROM shared_results {}", kResultColumns, clauses);
}

std::vector<SharedResult> all_results_in(sql::Query rows) {
    std::vector<SharedResult> results;
    while (rows.next()) {
        if (auto result = read_result_row(rows)) {
            results.push_back(std::move(*result));
        }
    }
    return results;
}

}  // namespace

std::vector<SharedResult> results_in(sql::Database& database, int first, int last) {
    return all_results_in(
        database.query(select_results("WHERE number BETWEEN ? AND ? ORDER BY number, serial"), first, last));
}

std::vector<SharedResult> latest_results_in(sql::Database& database, const std::string& player, int most) {
    return all_results_in(
        database.query(select_results("WHERE player = ? ORDER BY number DESC LIMIT ?"), player, most));
}

std::optional<SharedResult> result_in(const RawRow& row) {
    return row.values.size() == kResultColumnCount + 1 ? read_result_row(row) : std::nullopt;
}

FormerNames former_names_in(sql::Database& database) {
    FormerNames names;
    for (auto rows = database.query("SELECT name, player FROM former_names"); rows.next();) {
        if (!rows.text(0).empty() && is_player_name(rows.text(0)) && is_player_name(rows.text(1))) {
            names.emplace(rows.text(0), rows.text(1));
        }
    }
    return names;
}

const std::string& present_name(const FormerNames& names, const std::string& name) {
    const auto renamed = names.find(name);
    return renamed == names.end() ? name : renamed->second;
}

void adopt_former_name(sql::Database& database, const std::string& former, const std::string& present) {
    database.run(
        "INSERT OR IGNORE INTO former_names (name, player) "
        "SELECT ?1, coalesce((SELECT player FROM former_names WHERE name = ?2), ?2) AS present "
        "WHERE present <> ?1 AND NOT EXISTS (SELECT 1 FROM shared_results WHERE player = ?1)",
        former, present);
}

std::optional<SharedResult> stored_result(sql::Database& database, const std::string& player,
                                          const SharedPuzzle& puzzle) {
    static const std::string kQuery = select_results(
        "WHERE (player, number, game, language, custom, length, boards) = (?, ?, ?, ?, ?, ?, ?)");
    auto row = database.query(kQuery, player, puzzle.number, game_name(puzzle.game), puzzle.language,
                              puzzle.custom ? 1 : 0, puzzle.length, puzzle.boards);
    return row.next() ? read_result_row(row) : std::nullopt;
}

void merge_result(sql::Database& database, const FormerNames& names, SharedResult result,
                  ResultCounts& counts) {
    static const std::string kInsert =
        fmt::format("INSERT OR REPLACE INTO shared_results ({}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    kResultColumns);
    result.player = present_name(names, result.player);
    const SharedPuzzle& puzzle = result.puzzle;
    if (const auto stored = stored_result(database, result.player, puzzle)) {
        ++(*stored == result ? counts.unchanged : counts.conflicting);
        return;
    }
    database.run(kInsert, result.player, puzzle.number, game_name(puzzle.game), puzzle.language,
                 puzzle.custom ? 1 : 0, puzzle.length, puzzle.boards, result.guesses, result.turns,
                 result.hard ? 1 : 0, result.hints, result.grid_text());
    ++counts.added;
}

int move_results(sql::Database& database, const std::string& from, const std::string& to) {
    database.run("UPDATE OR IGNORE shared_results SET player = ? WHERE player = ?", to, from);
    int differed = 0;
    for (SharedResult& left : all_results_in(database.query(select_results("WHERE player = ?"), from))) {
        left.player = to;
        differed += stored_result(database, to, left.puzzle) == left ? 0 : 1;
    }
    database.run("DELETE FROM shared_results WHERE player = ?", from);
    return differed;
}

}  // namespace inkling::app
