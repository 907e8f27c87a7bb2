#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/table/grid.h"

namespace inkling::solver {

// A plan for copying some columns of one grid's rows to another's, many times quicker than scoring them
// again. The padding repeats the last column.
struct CopyPlan {
    static constexpr std::uint32_t kWindow = 16;

    // Shuffles a window of the source's bytes, and writes it whole. The next step overwrites what is not
    // wanted.
    struct Step {
        std::array<std::uint8_t, kWindow> order{};
        std::uint32_t from = 0;
        std::uint32_t to = 0;
    };

    CopyPlan(std::span<const Column> columns, bool wide);

    std::vector<Step> steps;
    // The last window is copied byte by byte, since a step there would write into the next row.
    std::array<std::uint32_t, kWindow> last_from{};
    std::uint32_t last_to = 0;
};

}  // namespace inkling::solver
