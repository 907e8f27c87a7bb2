#pragma once

#include <optional>
#include <string_view>

#include "inkling/solver/solver.h"
#include "solver/shortlist.h"
#include "solver/table/word_index.h"

namespace inkling::solver {

// The text of resources/openings.txt: first guesses that took too long to find during a game.
std::string_view built_in_book();

// The book's first guesses for exactly these lists, rules and turns, if it has one. `word_index` is the
// position's.
std::optional<Shortlist> look_up(std::string_view book, const Position& position,
                                 const WordIndex& word_index);

}  // namespace inkling::solver
