#include "inkling/app/history/history.h"

#include "app/history/failsafe_database.h"
#include "app/history/game_rows.h"
#include "app/history/merge.h"
#include "inkling/app/history/game_fields.h"

namespace inkling::app {
namespace {

template <typename... Values>
std::vector<GameRecord> find_games(History& history, std::string_view clauses, const Values&... values) {
    std::vector<GameRecord> games;
    history.read(
        [&](sql::Database& database) { games = games_in(database.query(select_games(clauses), values...)); });
    return games;
}

std::vector<GameRecord> find_puzzles(History& history, const Scope& scope, int first, int last) {
    return find_games(
        history,
        "WHERE language = ? AND list = ? AND length = ? AND boards = ? AND number BETWEEN ? AND ? "
        "ORDER BY number, played_at, serial",
        scope.world.language, scope.world.list, scope.length, scope.boards, first, last);
}

}  // namespace

Store::Store(const std::filesystem::path& data_dir) : history_(std::make_unique<History>(data_dir)) {}

Store::~Store() = default;

bool Store::saving() const {
    return history_->saving();
}

std::vector<std::string> Store::take_warnings() {
    return history_->take_warnings();
}

void Store::require_readable() {
    history_->require_readable();
}

void Store::save(const GameRecord& game) {
    if (!game.moves.empty()) {
        history_->write([game](sql::Database& database) { merge_game(database, game); },
                        History::Survives::power_cut);
    }
}

std::vector<GameRecord> Store::puzzle_games(const Scope& scope, int number) {
    return find_puzzles(*history_, scope, number, number);
}

std::map<int, Outcome> Store::puzzle_outcomes(const Scope& scope, int first, int last) {
    std::map<int, Outcome> outcomes;
    for (const GameRecord& game : find_puzzles(*history_, scope, first, last)) {
        if (game.number && !game.ahead_of_time()) {
            Outcome& outcome = outcomes.try_emplace(*game.number, Outcome::playing).first->second;
            outcome = outcome == Outcome::playing ? game.replay().outcome() : outcome;
        }
    }
    return outcomes;
}

std::optional<GameRecord> Store::unfinished_since(Instant since) {
    std::optional<GameRecord> game;
    history_->read([&](sql::Database& database) {
        game.reset();
        auto rows = database.query(
            select_games("WHERE outcome = 'playing' AND played_at >= ? ORDER BY played_at DESC, serial DESC"),
            since.time_since_epoch().count());
        while (!game && rows.next()) {
            game = game_in(rows);
        }
    });
    return game;
}

std::vector<GameRecord> Store::recent_games(int skip, int most) {
    return find_games(*history_, "ORDER BY played_at DESC, serial DESC LIMIT ? OFFSET ?", most, skip);
}

int Store::game_count() {
    int count = 0;
    history_->read([&](sql::Database& database) {
        count = static_cast<int>(database.number("SELECT count(*) FROM games"));
    });
    return count;
}

std::vector<Word> Store::dealt(const World& world) {
    std::vector<Word> words;
    history_->read([&](sql::Database& database) {
        words.clear();
        auto rows = database.query("SELECT word FROM dealt WHERE language = ? AND list = ? ORDER BY serial",
                                   world.language, world.list);
        while (rows.next()) {
            const std::u32string letters = from_utf8(rows.text(0));
            if (letters.size() >= kMinLength && letters.size() <= kMaxLength) {
                words.emplace_back(letters);
            }
        }
    });
    return words;
}

void Store::update_dealt(const World& world, const std::vector<Word>& added,
                         const std::vector<Word>& removed) {
    history_->write(
        [=](sql::Database& database) {
            for (const Word& word : removed) {
                database.run("DELETE FROM dealt WHERE language = ? AND list = ? AND word = ?", world.language,
                             world.list, word.text());
            }
            for (const Word& word : added) {
                database.run("INSERT OR REPLACE INTO dealt (language, list, word) VALUES (?, ?, ?)",
                             world.language, world.list, word.text());
            }
        },
        History::Survives::crash);
}

std::map<std::string, std::string> Store::settings() {
    std::map<std::string, std::string> values;
    history_->read([&](sql::Database& database) {
        values.clear();
        for (auto rows = database.query("SELECT name, value FROM settings"); rows.next();) {
            values.emplace(rows.text(0), rows.text(1));
        }
    });
    return values;
}

void Store::update_settings(const std::map<std::string, std::string>& changed) {
    history_->write(
        [changed](sql::Database& database) {
            for (const auto& [name, value] : changed) {
                database.run("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", name, value);
            }
        },
        History::Survives::crash);
}

}  // namespace inkling::app
