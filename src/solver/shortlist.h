#pragma once

#include <functional>
#include <vector>

#include "inkling/solver/solver.h"
#include "solver/standings.h"
#include "solver/table/word_index.h"

namespace inkling::solver {

struct ShortlistRequest {
    size_t places = 1;
    Shortlist known{};  // to go on from
    // How much of the time the best guess may take, before its rivals have their turn.
    double share_of_best = 1;
    std::function<void(const Shortlist&)> on_better{};
};

// `word_index` is the position's.
Shortlist find_shortlist(const Position& position, const WordIndex& word_index, const Limits& limits,
                         const ShortlistRequest& request);

// How a guess splits the words.
Suggestion suggestion_for(const Word& guess, std::span<const Word> words);

}  // namespace inkling::solver
