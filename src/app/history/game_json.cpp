#include "app/history/game_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "inkling/app/history/game_fields.h"

namespace inkling::app {
namespace {

constexpr std::string_view kExportFormat = "inkling-history";
constexpr int kExportVersion = 1;

// JSON strings are Unicode, and a file's name may be any bytes.
nlohmann::ordered_json file_name_json(const std::string& name) {
    if (is_utf8(name)) {
        return name;
    }
    return std::vector<unsigned char>(name.begin(), name.end());
}

std::vector<std::string> plain_spellings(const std::vector<Word>& secrets) {
    std::vector<std::string> spellings;
    spellings.reserve(secrets.size());
    for (const Word& secret : secrets) {
        spellings.push_back(secret.text());
    }
    return spellings;
}

// No time zone is a whole day ahead.
Instant earliest_move(const GameRecord& game) {
    return Instant((game.began - std::chrono::days(1)).time_since_epoch());
}

// What most games have in common is left out, to keep long histories small.
nlohmann::ordered_json game_json(const GameRecord& game) {
    nlohmann::ordered_json fields;
    const auto add_if = [&fields](bool unusual, const char* name, const auto& value) {
        if (unusual) {
            fields[name] = value;
        }
    };
    fields["id"] = game.id;
    fields["kind"] = name_of(game.kind);
    add_if(game.number.has_value(), "number", game.number.value_or(0));
    fields["language"] = game.list_id.language;
    add_if(!game.list_id.list.empty(), "list", file_name_json(game.list_id.list));
    add_if(game.sources.language != game.list_id.language, "language_source",
           file_name_json(game.sources.language));
    add_if(!game.sources.words.empty(), "words_source", file_name_json(path_text(game.sources.words)));
    add_if(!game.sources.guesses.empty(), "guesses_source", file_name_json(path_text(game.sources.guesses)));
    fields["length"] = game.rules.length;
    fields["turns"] = game.rules.turns;
    fields["boards"] = game.rules.boards;
    add_if(game.rules.difficulty != Difficulty::normal, "difficulty", name_of(game.rules.difficulty));
    add_if(game.rules.any_guess, "any_guess", true);
    add_if(game.vocabulary != Vocabulary::standard, "vocabulary", name_of(game.vocabulary));
    add_if(game.any_length, "any_length", true);
    add_if(game.answer_shown, "answer_shown", true);
    fields["secrets"] = words_text(game.secrets);
    add_if(game.spellings != plain_spellings(game.secrets), "spellings", spellings_text(game.spellings));
    fields["began"] = iso_date(game.began);
    // Import would refuse an earlier time, and with it the whole file.
    fields["played_at"] = std::max(game.played_at, earliest_move(game)).time_since_epoch().count();
    fields["moves"] = moves_text(game.moves);
    add_if(!sound_hint_log(game.hint_log).empty(), "hints", game.hint_log);
    return fields;
}

// An object's fields by type. One without a fallback has to be there.
class JsonFields {
public:
    explicit JsonFields(const nlohmann::json& object) : object_(&object) {}

    [[nodiscard]] bool has(const char* name) const { return object_->contains(name); }

    [[nodiscard]] std::string text(const char* name) const {
        if (!field(name).is_string()) {
            throw Error(tr("\"{field}\" must be text", name));
        }
        return field(name);
    }
    [[nodiscard]] std::string text(const char* name, std::string_view fallback) const {
        return has(name) ? text(name) : std::string(fallback);
    }

    template <typename Number>
    [[nodiscard]] Number number(const char* name) const {
        if (!holds<Number>(field(name))) {
            throw Error(tr("\"{field}\" must be a whole number within its range", name));
        }
        return field(name);
    }

    [[nodiscard]] bool flag(const char* name) const {
        if (has(name) && !field(name).is_boolean()) {
            throw Error(tr("\"{field}\" must be true or false", name));
        }
        return has(name) && field(name).get<bool>();
    }

    [[nodiscard]] std::string file_name(const char* name, std::string_view fallback = "") const {
        if (!has(name) || !field(name).is_array()) {
            return text(name, fallback);
        }
        std::string bytes;
        for (const nlohmann::json& byte : field(name)) {
            if (!holds<std::uint8_t>(byte)) {
                throw Error(tr("\"{field}\" must be text or a list of bytes", name));
            }
            bytes += static_cast<char>(byte.get<std::uint8_t>());
        }
        return bytes;
    }

    void require_list(const char* name) const {
        if (!field(name).is_array()) {
            throw Error(tr("\"{field}\" must be a list", name));
        }
    }

private:
    template <typename Number>
    static bool holds(const nlohmann::json& value) {
        if (value.is_number_unsigned()) {
            return std::in_range<Number>(value.get<std::uint64_t>());
        }
        return value.is_number_integer() && std::in_range<Number>(value.get<std::int64_t>());
    }

    [[nodiscard]] const nlohmann::json& field(const char* name) const {
        const auto found = object_->find(name);
        if (found == object_->end()) {
            throw Error(tr("\"{field}\" is missing", name));
        }
        return *found;
    }

    const nlohmann::json* object_;
};

GameRecord read_game_json(const JsonFields& fields) {
    GameRecord game;
    game.id = fields.text("id");
    game.kind = read_kind(fields.text("kind"));
    if (fields.has("number")) {
        game.number = fields.number<int>("number");
    }
    game.list_id.language = fields.text("language");
    game.list_id.list = fields.file_name("list");
    game.sources.language = fields.file_name("language_source", game.list_id.language);
    game.sources.words = path_from(fields.file_name("words_source"));
    game.sources.guesses = path_from(fields.file_name("guesses_source"));
    game.rules = {.length = fields.number<int>("length"),
                  .turns = fields.number<int>("turns"),
                  .boards = fields.number<int>("boards"),
                  .difficulty = read_difficulty(fields.text("difficulty", "normal")),
                  .adversary = game.kind == GameKind::adversary,
                  .any_guess = fields.flag("any_guess")};
    game.vocabulary = read_vocabulary(fields.text("vocabulary", "standard"));
    game.any_length = fields.flag("any_length");
    game.answer_shown = fields.flag("answer_shown");
    game.secrets = read_words(fields.text("secrets"));
    game.spellings =
        fields.has("spellings") ? read_spellings(fields.text("spellings")) : plain_spellings(game.secrets);
    game.began = read_date(fields.text("began"));
    game.played_at = read_instant(fields.number<std::int64_t>("played_at"));
    // This catches a time that has been turned into seconds.
    if (game.played_at < earliest_move(game)) {
        throw Error(tr("\"played_at\", in milliseconds, is before the game began"));
    }
    game.moves = read_moves(fields.text("moves"));
    game.hint_log = fields.text("hints", "");
    if (sound_hint_log(game.hint_log) != game.hint_log) {
        throw Error(
            tr("\"{field}\" must be one line of at most {size} KiB", "hints", kMaxHintLogBytes >> 10));
    }
    check_game(game);
    return game;
}

void check_export_heading(const nlohmann::json& heading) {
    const JsonFields fields(heading);
    if (!fields.has("format") || heading["format"] != kExportFormat) {
        throw Error(tr("this is not a history exported by Inkling"));
    }
    if (const int version = fields.number<int>("version"); version != kExportVersion) {
        throw Error(version > kExportVersion
                        ? tr("this was exported by a newer version of Inkling (format {version})", version)
                        : tr("there is no format {version}", version));
    }
    fields.require_list("games");
}

}  // namespace

ExportText::ExportText()
    : text_(fmt::format(R"({{"format":"{}","version":{},"games":[)", kExportFormat, kExportVersion)) {}

void ExportText::add(const GameRecord& game) {
    text_ += games_++ == 0 ? "\n" : ",\n";
    text_ += game_json(game).dump();
}

std::string ExportText::finish() {
    text_ += "\n]}\n";
    return std::move(text_);
}

std::string history_json(std::span<const GameRecord> games) {
    ExportText text;
    for (const GameRecord& game : games) {
        text.add(game);
    }
    return text.finish();
}

void read_history_json(const TextPieces& next_piece, std::string_view name,
                       const std::function<void(GameRecord)>& take) {
    const auto check = [name](const nlohmann::json& heading, const std::optional<std::string>& game_fault) {
        try {
            check_export_heading(heading);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", name, error.what()));
        }
        if (game_fault) {
            throw Error(fmt::format("{}: {}", name, *game_fault));
        }
    };
    std::int64_t count = 0;
    std::optional<std::string> fault;
    const auto read_game = [&](const nlohmann::json& fields) -> std::optional<GameRecord> {
        try {
            ++count;
            return read_game_json(JsonFields(fields));
        } catch (const Error& error) {
            fault = tr("game {number}: {cause}", count, error.what());
            return std::nullopt;
        }
    };
    const auto on_game = [&](const nlohmann::json& fields, const nlohmann::json& heading) {
        if (auto game = fault ? std::nullopt : read_game(fields)) {
            take(std::move(*game));
        }
        // The version may come after the games, and a newer one is the better explanation.
        if (fault && heading.contains("format") && heading.contains("version")) {
            check(heading, fault);
        }
    };
    const nlohmann::json heading = read_json_list(next_piece, name, "games", on_game);
    check(heading, fault);
}

std::vector<GameRecord> read_history_json(std::string_view text, std::string_view name) {
    std::vector<GameRecord> games;
    read_history_json([&] { return std::string(std::exchange(text, {})); }, name,
                      [&](GameRecord game) { games.push_back(std::move(game)); });
    return games;
}

}  // namespace inkling::app
