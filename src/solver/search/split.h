#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/search/cost.h"
#include "solver/search/node.h"

namespace inkling::solver {

// The secrets that give a guess one pattern.
struct Group {
    int pattern = 0;
    std::span<Row> rows;
    // For the search to fill in.
    Bound bound;
    bool cached = false;  // it has been scanned, and so has no ideal secret
};

// A node's secrets by the pattern that they give a guess. The guess itself is in no group.
struct Split {
    std::vector<Group> groups;
    std::vector<Row> rows;
};

// A guess, and its cost or a bound on it.
struct Choice {
    Column guess = 0;
    Cost cost = kUnbounded;
};

// Sorts secrets by pattern. Each thread has its own, for the working memory.
class Splitter {
public:
    Splitter(const WordIndex& word_index, const Budget& budget)
        : budget_(budget), sizes_(word_index.patterns()), stamps_(word_index.patterns()) {}

    void split(const Node& node, Column guess, Split& split);

    // A possible secret that tells all the others apart, or all but one pair. No other guess can beat it,
    // and without one the node costs at least two guesses a word. The node has two turns or more.
    std::optional<Choice> ideal_secret(const Node& node);

private:
    int repeats(const Node& node, Column guess, int enough);

    const Budget& budget_;
    std::vector<std::uint32_t> sizes_;  // by pattern; 0 between calls
    std::vector<std::uint64_t> stamps_;
    std::uint64_t stamp_ = 0;
    std::vector<int> patterns_;
    std::vector<int> distinct_;
};

}  // namespace inkling::solver
