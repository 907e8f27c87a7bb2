#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "solver/search/node.h"

namespace inkling::solver {

// The groups of one node's guesses that have been scanned. Guesses that share most letters make nearly the
// same groups, and each further word adds one group at most, so one scan bounds many groups that the cache
// misses. Groups are compared only if they have the same `demands_key`, and so allow the same guesses.
class Precedents {
public:
    // Forgets all, and prepares for the groups of this node.
    void reset(const Node& node);

    void add(std::uint64_t demands, std::span<const Row> rows, int most_groups);
    // No guess splits the rows into more groups than this, which is `at_most` if nothing better is known.
    int most_groups(std::uint64_t demands, std::span<const Row> rows, int at_most);

private:
    void mark(std::span<const Row> rows);

    // For each group, its most groups and then a bit for each of its rows.
    std::unordered_map<std::uint64_t, std::vector<std::uint64_t>> records_;
    size_t stored_ = 0;
    std::vector<std::uint64_t> bits_;  // of the group at hand; empty if the node is too large
};

}  // namespace inkling::solver
