#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/search/cost.h"
#include "solver/search/node.h"

namespace inkling::solver {

// The sets of a node's secrets that differ in one place only, as LIGHT, MIGHT and NIGHT do. They are what
// runs out of turns, and a guess that loses one of their words is refuted without a look at the rest of the
// node.
class Families {
public:
    // Finds those of `least` words or more, largest first.
    void find(const Node& node, size_t least);
    void clear() { families_.clear(); }

    [[nodiscard]] size_t size() const { return families_.size(); }
    // The rows rise.
    [[nodiscard]] std::span<const Row> operator[](size_t index) const { return families_[index]; }
    // A family that refuted one guess is the likeliest to refute the next.
    void move_to_front(size_t index);

private:
    std::vector<std::uint64_t> stems_;
    std::vector<Row> rows_;
    std::vector<std::span<const Row>> families_;
};

// The losses of sets that share no word add up. This keeps the words of those counted so far.
class LossTally {
public:
    [[nodiscard]] bool overlaps(std::span<const Row> rows) const;
    // Counts the losses in a set's cost, and returns them as a cost.
    Cost add(std::span<const Row> rows, Cost cost);

private:
    std::vector<Row> counted_;
};

}  // namespace inkling::solver
