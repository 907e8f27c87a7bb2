#pragma once

#include <cstdint>
#include <random>

namespace inkling::app {

// A number that no seed repeats.
inline std::uint64_t entropy() {
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

}  // namespace inkling::app
