#include "inkling/app/history/transfer.h"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <memory>
#include <new>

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

int export_games(History& history, const std::filesystem::path& file) {
    ExportText text;
    int left_out = 0;
    history.database().read([&](sql::Database& database) {
        text = {};
        left_out = 0;
        for (auto rows = database.query(select_games("ORDER BY played_at, serial")); rows.next();) {
            if (const auto game = game_in(rows)) {
                text.add(*game);
            } else {
                ++left_out;
            }
        }
        // A damaged index can hide rows without an error.
        if (text.games() + left_out != database.number("SELECT count(*) FROM games NOT INDEXED")) {
            database.check_integrity();
        }
    });
    write_export(history, file, text.finish());
    if (left_out > 0) {
        history.database().warn(tr_n(left_out, "Games left out because they could not be understood: {count}",
                                     "Games left out because they could not be understood: {count}",
                                     left_out));
    }
    return text.games();
}

// Reads the file from its start each time that it is called.
using Rereadable = std::function<TextPieces()>;

Rereadable reread_from_disk(const std::filesystem::path& file) {
    return [file] { return [stream = std::make_shared<TextStream>(file)] { return stream->next(); }; };
}

// A pipe can be read only once, may be slow and need not end, so it is checked and kept before any lock is
// taken.
Rereadable reread_from_memory(const std::filesystem::path& file) {
    constexpr size_t kMaxPipeBytes = size_t{512} << 20;
    const auto pieces = std::make_shared<std::vector<std::string>>();
    TextStream stream(file);
    size_t bytes = 0;
    const auto keep_next = [&] {
        bytes += pieces->emplace_back(stream.next()).size();
        if (bytes > kMaxPipeBytes) {
            throw Error(tr("{file}: gives more than {size} MiB; import an export of that size from a file",
                           printable_path(file), kMaxPipeBytes >> 20));
        }
        return pieces->back();
    };
    read_history_json(keep_next, printable_path(file), [](const GameRecord&) {});
    return [pieces] {
        return
            [pieces, next = size_t{0}]() mutable { return next < pieces->size() ? (*pieces)[next++] : ""; };
    };
}

ImportCounts import_games(History& history, const std::filesystem::path& file) {
    std::error_code ignored;
    const Rereadable text =
        std::filesystem::is_regular_file(file, ignored) ? reread_from_disk(file) : reread_from_memory(file);
    ImportCounts counts;
    history.database().write_now([&](sql::Database& database) {
        counts = {};
        read_history_json(text(), printable_path(file), [&](GameRecord game) {
            const Merged merged = merge_game(database, std::move(game));
            counts.added += merged == Merged::added ? 1 : 0;
            counts.continued += merged == Merged::continued ? 1 : 0;
            counts.unchanged += merged == Merged::unchanged ? 1 : 0;
        });
    });
    return counts;
}

}  // namespace

int export_history(History& history, const std::filesystem::path& file) {
    try {
        return export_games(history, file);
    } catch (const std::bad_alloc&) {
        throw Error(tr("cannot write {file}: there is not enough memory", printable_path(file)));
    }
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
    if (file_identity(file) && file_identity(file) == file_identity(history.database().path())) {
        throw Error(tr("cannot import {file}: it is the history itself; choose a file that was exported",
                       printable_path(file)));
    }
    try {
        return import_games(history, file);
    } catch (const std::bad_alloc&) {
        throw Error(tr("cannot import {file}: there is not enough memory", printable_path(file)));
    }
}

}  // namespace inkling::app
