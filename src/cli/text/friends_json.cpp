
#include <map>
#include <nlohmann/json.hpp>

#include "inkling/cli/text/json_text.h"
#include "inkling/core/base/text.h"

namespace inkling::cli {
namespace {

// A control character in a name is escaped, so that a script reads it and a terminal does not obey it.
std::string escaped_line(const nlohmann::ordered_json& object) {
    const std::string text = object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    std::string line;
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t character = take_character(rest);
        if (character < '\x7f') {
            line += static_cast<char>(character);
        } else if (const std::string bytes = to_utf8(character); printable(bytes) == bytes) {
            line += bytes;
        } else {
            const std::string quoted = nlohmann::json(bytes).dump(-1, ' ', true);
            line += quoted.substr(1, quoted.size() - 2);
        }
    }
    return line;
}

nlohmann::ordered_json shared_result_json(const SharedResult& result) {
    const SharedPuzzle& puzzle = result.puzzle;
    nlohmann::ordered_json fields = {
        {"game", game_name(puzzle.game)},
        {"number", puzzle.number},
        {"guesses", result.won() ? nlohmann::ordered_json(result.guesses) : nlohmann::ordered_json()},
        {"hard", result.hard},
        {"rows", result.rows}};
    if (puzzle.language != SharedPuzzle().language) {
        fields["language"] = puzzle.language;
    }
    if (puzzle.custom) {
        fields["custom"] = true;
    }
    if (puzzle.boards > 1) {
        fields["boards"] = puzzle.boards;
    }
    return fields;
}

}  // namespace

std::string friends_json(std::span<const SharedResult> results) {
    std::map<std::string_view, nlohmann::ordered_json> by_player;
    for (const SharedResult& result : results) {
        by_player[result.player].push_back(shared_result_json(result));
    }
    auto players = nlohmann::ordered_json::array();
    for (const app::FriendRecord& record : app::friend_records(results)) {
        const auto average = record.average();
        players.push_back(
            {{"name", record.name.empty() ? "You" : record.name},
             {"played", record.played},
             {"won", record.won},
             {"average", average ? nlohmann::ordered_json(*average) : nlohmann::ordered_json()}});
        if (record.name.empty()) {
            players.back()["you"] = true;
        }
        players.back()["results"] = std::move(by_player[record.name]);
    }
    nlohmann::ordered_json object;
    object["players"] = std::move(players);
    return escaped_line(object);
}

std::string added_results_json(const app::ResultCounts& counts, const SkippedResults& skipped) {
    return escaped_line({{"added", counts.added},
                         {"unchanged", counts.unchanged},
                         {"skipped", skipped.total() + counts.conflicting}});
}

std::string carried_json(const CarriedStatistics& figures) {
    return escaped_line({{"carried", figures.played}, {"streak_alive", figures.streak_alive}});
}

}  // namespace inkling::cli
