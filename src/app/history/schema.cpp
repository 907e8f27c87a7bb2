#include "app/history/schema.h"

#include <array>

#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

constexpr int kApplicationId = 0x496E6B6C;  // "Inkl"

// Entry N turns version N into version N + 1. A released entry never changes.
constexpr std::array kMigrations = {R"(
CREATE TABLE games (
    serial          INTEGER PRIMARY KEY,
    id              TEXT NOT NULL,
    kind            TEXT NOT NULL,
    number          INTEGER,
    language        TEXT NOT NULL,
    list            TEXT NOT NULL,
    language_source TEXT NOT NULL,
    words_source    TEXT NOT NULL,
    guesses_source  TEXT NOT NULL,
    length          INTEGER NOT NULL,
    turns           INTEGER NOT NULL,
    boards          INTEGER NOT NULL,
    difficulty      TEXT NOT NULL,
    any_guess       INTEGER NOT NULL,
    vocabulary      TEXT NOT NULL,
    any_length      INTEGER NOT NULL,
    answer_shown    INTEGER NOT NULL,
    secrets         TEXT NOT NULL,
    spellings       TEXT NOT NULL,
    began           TEXT NOT NULL,
    played_at       INTEGER NOT NULL,
    moves           TEXT NOT NULL,
    -- Derived from the columns above.
    outcome         TEXT NOT NULL,
    turns_used      INTEGER NOT NULL,
    days_late       INTEGER,
    UNIQUE (id, moves)
);
CREATE INDEX games_by_time ON games (played_at);
CREATE INDEX games_by_puzzle ON games (language, list, length, boards, number) WHERE number IS NOT NULL;
CREATE INDEX unfinished_games ON games (played_at) WHERE outcome = 'playing';
-- Holds all that statistics read, in the order in which they read it.
CREATE INDEX finished_games ON games (
    language, list, length, boards, played_at, serial,
    id, kind, number, days_late, turns, answer_shown, outcome, turns_used
) WHERE outcome <> 'playing';

CREATE TABLE dealt (
    serial   INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    list     TEXT NOT NULL,
    word     TEXT NOT NULL,
    UNIQUE (language, list, word)
);

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
)",
                                    R"(
ALTER TABLE games ADD COLUMN hint_log TEXT NOT NULL DEFAULT '';
)"};

}  // namespace

int latest_schema() {
    return kMigrations.size();
}

int schema_version(sql::Database& database) {
    const auto version = database.number("PRAGMA user_version");
    if (version > latest_schema()) {
        throw sql::Fault(
            sql::Fault::Reason::not_ours,
            tr("it is from a newer version of Inkling (schema {version}), and is left untouched", version));
    }
    const auto application = database.number("PRAGMA application_id");
    if (application == kApplicationId && version > 0) {
        return static_cast<int>(version);
    }
    if (application == 0 && version == 0 && database.number("SELECT count(*) FROM sqlite_schema") == 0) {
        return 0;
    }
    throw sql::Fault(sql::Fault::Reason::not_ours,
                     tr("it is another program's database, and is left untouched"));
}

void migrate(sql::Database& database) {
    sql::Transaction transaction(database, sql::Transaction::Access::write);
    for (int version = schema_version(database); version < latest_schema(); ++version) {
        database.script(kMigrations.at(version));
    }
    // A pragma takes no parameters.
    database.script(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, latest_schema()));
    transaction.commit();
}

}  // namespace inkling::app
