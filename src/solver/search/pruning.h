#pragma once

#include <cstdint>
#include <vector>

#include "solver/search/node.h"

namespace inkling::solver {

// The columns of a focused node that are worth keeping under normal rules, rising. A guess is left out
// when another tells all that it tells about the node's secrets, and so about any part of them.
std::vector<Column> useful_guesses(const Node& node, const Budget& budget);

// Under hard rules, the columns that are enough to find the most groups in any part of a focused node. A
// guess is left out when another tells all that it tells, and is allowed whenever it is.
std::vector<Column> telling_guesses(const Node& node, const Budget& budget);

// The columns that are worth playing under hard rules, where a guess that tells more also bars more. It is
// left out only when another is its twin: it tells the same, bars the same, and is allowed whenever this one
// is.
std::vector<Column> distinct_guesses(const Node& node, const Budget& budget);

// Stands for what hard rules demand after a guess got a pattern. A guess that they allowed gets all the
// earlier clues again, so this also stands for all that they demanded before. It is 0 for no demand.
std::uint64_t demands_key(const WordIndex& word_index, WordId guess, int pattern);

}  // namespace inkling::solver
