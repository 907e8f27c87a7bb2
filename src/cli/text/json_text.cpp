#include "inkling/cli/text/json_text.h"

#include <nlohmann/json.hpp>

#include "inkling/core/base/text.h"

namespace inkling::cli {
namespace {

using Json = nlohmann::ordered_json;

// JSON escapes the common control characters, but not all that a terminal obeys.
std::string one_line(const Json& object) {
    return printable(object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json word_or_null(const Word& word) {
    return word.empty() ? Json() : Json(word.text());
}

Json word_array(std::span<const Word> words) {
    Json array = Json::array();
    for (const Word& word : words) {
        array.push_back(word.text());
    }
    return array;
}

}  // namespace

std::string score_json(const Clue& clue, const Word& secret) {
    return one_line({{"guess", clue.guess.text()}, {"secret", secret.text()}, {"marks", clue.marks.text()}});
}

std::string words_json(std::span<const Word> words) {
    return one_line({{"words", word_array(words)}});
}

std::string definition_json(const std::string& spelling, std::span<const Sense> senses) {
    Json array = Json::array();
    for (const Sense& sense : senses) {
        array.push_back({{"part_of_speech", sense.part_of_speech}, {"meaning", sense.meaning}});
    }
    return one_line({{"word", spelling}, {"senses", array}});
}

std::string challenge_json(const std::string& code) {
    return one_line({{"code", code}});
}

std::string statistics_json(const app::Statistics& statistics) {
    return one_line({{"played", statistics.played},
                     {"won", statistics.won},
                     {"current_streak", statistics.current_streak},
                     {"max_streak", statistics.max_streak},
                     {"distribution", statistics.distribution}});
}

std::string export_json(int games) {
    return one_line({{"games", games}});
}

std::string import_json(const app::ImportCounts& counts) {
    return one_line(
        {{"added", counts.added}, {"continued", counts.continued}, {"unchanged", counts.unchanged}});
}

std::string hint_json(const solver::Hint& hint) {
    return one_line({{"remaining", hint.words.size()},
                     {"words", word_array(hint.words)},
                     {"best", hint.best.text()},
                     {"expected", hint.expected},
                     {"proved", hint.proved}});
}

std::string review_json(std::span<const solver::GuessReview> rows) {
    Json array = Json::array();
    for (const solver::GuessReview& row : rows) {
        array.push_back({{"guess", row.clue.guess.text()},
                         {"marks", row.clue.marks.text()},
                         {"before", row.before},
                         {"after", row.left.size()},
                         {"best", row.best.text()},
                         {"lost", row.lost},
                         {"skill", row.skill},
                         {"luck", row.luck},
                         {"proved", row.proved}});
    }
    return one_line({{"guesses", array}});
}

std::string solution_json(const solver::Solution& solution) {
    const auto if_solvable = [&](const Json& value) { return solution.solvable ? value : Json(); };
    return one_line({{"words", solution.words},
                     {"solvable", solution.solvable},
                     {"best", solution.solvable || !solution.proved ? word_or_null(solution.best) : Json()},
                     {"total", if_solvable(solution.total)},
                     {"worst", if_solvable(solution.worst)},
                     {"proved", solution.proved}});
}

std::string hangman_json(const Hangman& game) {
    return one_line({{"won", game.outcome() == Outcome::won},
                     {"secret", word_or_null(game.secret())},
                     {"letters", to_utf8(game.view().letters)},
                     {"misses", game.misses()},
                     {"finished", game.over()}});
}

}  // namespace inkling::cli
