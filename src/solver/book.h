#pragma once

#include <optional>
#include <string_view>

#include "inkling/solver/solver.h"
#include "solver/search/cost.h"
#include "solver/table/word_index.h"

namespace inkling::solver {

// A guess, and the cost of the best strategy found that starts with it.
struct Verdict {
    Word guess;
    Cost cost = kUnbounded;
    bool proved = false;
};

// The text of resources/openings.txt: first guesses that took too long to find during a game.
std::string_view built_in_book();

// The book's first guess for exactly these lists, rules and turns, if it has one. `word_index` is the
// position's.
std::optional<Verdict> look_up(std::string_view book, const Position& position, const WordIndex& word_index);

}  // namespace inkling::solver
