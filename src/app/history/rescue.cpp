#include "app/history/rescue.h"

#include <algorithm>
#include <limits>
#include <map>
#include <new>

#include "app/history/game_rows.h"
#include "app/history/merge.h"
#include "app/history/raw_rows.h"
#include "inkling/app/history/database_file.h"
#include "inkling/app/system/files.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

std::string bytes_to_search(const std::filesystem::path& file) {
    try {
        std::error_code ignored;
        return std::filesystem::is_regular_file(file, ignored)
                   ? read_file(file, std::numeric_limits<size_t>::max() / 2)
                   : "";
    } catch (const Error&) {
        return "";
    }
}

void rescue_games(sql::Database& history, const std::filesystem::path& file) {
    std::multimap<std::int64_t, GameRecord> by_serial;
    const auto keep = [&](const RawRow& row) {
        if (auto game = game_in(history, row)) {
            by_serial.emplace(row.key, std::move(*game));
        }
    };
    const std::string bytes = bytes_to_search(file);
    find_raw_rows(bytes, bytes, kColumnsOfFirstSchema, keep);
    for (const char* suffix : {"-wal", "-journal"}) {
        find_raw_rows(bytes_to_search(beside_database(file, suffix)), bytes, kColumnsOfFirstSchema, keep);
    }
    for (auto& [serial, game] : by_serial) {
        merge_game(history, std::move(game));
    }
}

// The rows that come before any damage.
std::vector<std::vector<std::string>> readable_rows(const std::filesystem::path& file, std::string_view query,
                                                    int columns) {
    std::vector<std::vector<std::string>> found;
    try {
        sql::Database database = open_untouched(file);
        for (auto rows = database.query(query); rows.next();) {
            auto& row = found.emplace_back();
            for (int column = 0; column < columns; ++column) {
                row.emplace_back(rows.text(column));
            }
        }
    } catch (const sql::Fault&) {
        // Unlike games, these are not worth a search.
    }
    return found;
}

void rescue_choices(sql::Database& history, const std::filesystem::path& file) {
    for (const auto& row : readable_rows(file, "SELECT name, value FROM settings", 2)) {
        history.run("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", row[0], row[1]);
    }
    const auto dealt = readable_rows(file, "SELECT language, list, word FROM dealt ORDER BY serial", 3);
    if (!dealt.empty()) {
        history.run("DELETE FROM dealt");
    }
    for (const auto& row : dealt) {
        history.run("INSERT OR REPLACE INTO dealt (language, list, word) VALUES (?, ?, ?)", row[0], row[1],
                    row[2]);
    }
}

}  // namespace

std::int64_t rescue_into(sql::Database& history, const std::vector<std::filesystem::path>& files) {
    try {
        sql::Transaction transaction(history, sql::Transaction::Access::write);
        for (const auto& file : files) {
            rescue_games(history, file);
            rescue_choices(history, file);
        }
        transaction.commit();
    } catch (const std::bad_alloc&) {
        throw sql::Fault(sql::Fault::Reason::other,
                         tr("it is damaged, and there is not enough memory to rescue its games"));
    }
    return history.number("SELECT count(*) FROM games");
}

}  // namespace inkling::app
