#include "solver/book.h"

#include <fmt/format.h>

#include <sstream>

#include "solver/position.h"
#include "solver/search/planner.h"

namespace inkling::solver {
namespace {

std::string_view rules_name(Difficulty difficulty) {
    switch (difficulty) {
    case Difficulty::hard:
        return "hard";
    case Difficulty::ultra:
        return "ultra";
    case Difficulty::normal:
        break;
    }
    return "normal";
}

std::string book_key(const Position& position, const WordIndex& word_index) {
    return fmt::format("{:016x} {} {} ", word_index.fingerprint(), rules_name(position.difficulty),
                       position.turns);
}

}  // namespace

std::string_view built_in_book() {
    return
#include "openings.inc"
        ;
}

std::optional<Verdict> look_up(std::string_view book, const Position& position, const WordIndex& word_index) {
    const std::string key = book_key(position, word_index);
    const size_t start = book.find(key);
    if (position.clues.size() > 0 || start == std::string_view::npos) {
        return std::nullopt;
    }
    std::istringstream fields{std::string(book.substr(start + key.size()))};
    std::string guess;
    Cost guesses = 0;
    Cost losses = 0;
    std::string standing;
    if (!(fields >> guess >> guesses >> losses >> standing)) {
        return std::nullopt;
    }
    return Verdict{Word(guess), guesses + losses * kLoss, standing == "proved"};
}

std::string book_line(const Position& position, const Limits& limits) {
    Budget budget(limits);
    const WordIndex word_index = word_index_of(position);
    Planner planner(word_index, {position.difficulty, position.turns}, budget);
    const bool proved = planner.run();
    const Strategy& best = planner.best();
    return book_key(position, word_index) + fmt::format("{} {} {} {}", word_index.word(best.guess).text(),
                                                        guesses_in(best.cost), losses_in(best.cost),
                                                        proved ? "proved" : "found");
}

}  // namespace inkling::solver
