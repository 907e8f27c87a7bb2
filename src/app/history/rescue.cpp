#include "app/history/rescue.h"

#include "app/history/game_rows.h"
#include "inkling/app/history/database_file.h"

namespace inkling::app {
namespace {

// Each try steps over one serial, so this is the widest hole that is crossed.
constexpr int kMostFailedTries = 20'000;
constexpr std::int64_t kLargestSerial = std::int64_t{1} << 62;

// The first serial from `first` on; nothing at the end of the table.
std::optional<std::int64_t> serial_from(sql::Database& database, std::int64_t first) {
    auto row = database.query("SELECT serial FROM games WHERE serial BETWEEN ? AND ? ORDER BY serial LIMIT 1",
                              first, kLargestSerial);
    return row.next() ? row.number(0) : std::nullopt;
}

void read_around_holes(sql::Database& database, std::vector<GameRecord>& games) {
    const std::string one_game = select_games("WHERE serial = ?");
    // Fails here, once, if the table itself cannot be found.
    database.query(one_game);
    int failed_tries = 0;
    for (std::int64_t next = 0; failed_tries < kMostFailedTries; ++next) {
        ++failed_tries;
        try {
            const auto serial = serial_from(database, next);
            if (!serial) {
                return;
            }
            next = std::max(next, *serial);
            for (GameRecord& game : games_in(database.query(one_game, next))) {
                games.push_back(std::move(game));
                failed_tries = 0;
            }
        } catch (const sql::Fault&) {
            continue;
        }
    }
}

}  // namespace

std::vector<GameRecord> rescue_games(const std::filesystem::path& file) {
    std::vector<GameRecord> games;
    try {
        sql::Database database = open_untouched(file);
        // Without this SQLite refuses the whole of a file that has been cut short.
        database.script("PRAGMA writable_schema = ON");
        read_around_holes(database, games);
    } catch (const sql::Fault&) {
        // Nothing in it can be found.
    }
    return games;
}

}  // namespace inkling::app
