#pragma once

#include <vector>

#include "solver/search/node.h"

namespace inkling::solver {

// The columns of a focused node that are worth keeping under normal rules, rising. A guess is left out
// when another tells all that it tells about the node's secrets, and so about any part of them.
std::vector<Column> useful_guesses(const Node& node, const Budget& budget);

}  // namespace inkling::solver
