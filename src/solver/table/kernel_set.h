#pragma once

#include <cstdint>

#include "solver/table/kernels.h"

namespace inkling::solver {

// The loops as compiled for one kind of vector.
struct KernelSet {
    std::int64_t target;  // Highway's number for it
    decltype(&score_guesses) score;
    decltype(&copy_selected) copy;
    decltype(&count_groups) count;
    decltype(&least_with_missing) missing;
    decltype(&find_equal) equal;
    decltype(&find_allowed) allowed;
};

}  // namespace inkling::solver
