#pragma once

#include <cstddef>
#include <cstdint>

namespace inkling {

// SplitMix64. Seeded games, several-board puzzles and challenge codes depend on its exact output,
// which the standard distributions do not promise across libraries. It must never change.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next();
    // Evenly from 0 to bound - 1.
    size_t below(size_t bound);

private:
    std::uint64_t state_;
};

}  // namespace inkling
