#include "inkling/app/history/transfer.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/history/failsafe_database.h"
#include "app/history/game_json.h"
#include "app/history/game_rows.h"
#include "app/history/merge.h"
#include "inkling/app/history/statistics.h"
#include "inkling/app/system/files.h"
#include "inkling/app/system/write_file.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

void write_export(History& history, const std::filesystem::path& file, std::string_view text) {
    history.require_readable();
    if (history.database().owns(file)) {
        throw Error(tr("cannot write {file}: it is the history itself", printable_path(file)));
    }
    // The file may well be the backup that the player now needs.
    if (history.database().found_damage() && history.game_count() == 0) {
        throw Error(tr("cannot write {file}: the history was damaged, and has no game left to export",
                       printable_path(file)));
    }
    write_file(file, text);
}

}  // namespace

int export_history(History& history, const std::filesystem::path& file) {
    std::vector<GameRecord> games;
    std::int64_t rows = 0;
    history.database().read([&](sql::Database& database) {
        games = games_in(database.query(select_games("ORDER BY played_at, serial")));
        rows = database.number("SELECT count(*) FROM games");
    });
    write_export(history, file, history_json(games));
    if (const auto left_out = rows - std::ssize(games); left_out > 0) {
        history.database().warn(tr_n(left_out, "Games left out because they could not be understood: {count}",
                                     "Games left out because they could not be understood: {count}",
                                     left_out));
    }
    return static_cast<int>(games.size());
}

int export_summary(History& history, const StatisticsScope& scope, const std::filesystem::path& file) {
    std::map<int, Finish> puzzles;
    for (const Finish& finish : counted_finishes(history, scope)) {
        if (finish.number) {
            puzzles.emplace(*finish.number, finish);
        }
    }
    std::string text;
    for (const auto& [number, finish] : puzzles) {
        text += fmt::format("{} {} {}\n", number, finish.won ? "won" : "lost", finish.guesses);
    }
    write_export(history, file, text);
    return static_cast<int>(puzzles.size());
}

ImportCounts import_history(History& history, const std::filesystem::path& file) {
    const auto games = read_history_json(read_text_file(file), printable_path(file));
    ImportCounts counts;
    history.database().write_now([&](sql::Database& database) {
        counts = {};
        for (const GameRecord& game : games) {
            const Merged merged = merge_game(database, game);
            counts.added += merged == Merged::added ? 1 : 0;
            counts.continued += merged == Merged::continued ? 1 : 0;
            counts.unchanged += merged == Merged::unchanged ? 1 : 0;
        }
    });
    return counts;
}

}  // namespace inkling::app
