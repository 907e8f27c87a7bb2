#include "inkling/core/base/rng.h"

namespace inkling {

std::uint64_t Rng::next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

size_t Rng::below(size_t bound) {
    const std::uint64_t uneven = (0 - std::uint64_t{bound}) % bound;
    std::uint64_t drawn = next();
    while (drawn < uneven) {
        drawn = next();
    }
    return drawn % bound;
}

}  // namespace inkling
