#include "solver/table/kernels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

// Highway compiles this file once for each kind of vector.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/table/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solver/table/counting_lanes.h"
#include "solver/table/marking_lanes.h"

#if HWY_ONCE
namespace inkling::solver {

HWY_EXPORT(score_in_lanes);
HWY_EXPORT(count_in_lanes);
HWY_EXPORT(find_equal_in_lanes);
HWY_EXPORT(find_allowed_in_lanes);

void score_guesses(const Grid& letters, ColumnRange guesses, std::span<const LetterCode> secret,
                   Grid& patterns, Row row) {
    HWY_DYNAMIC_DISPATCH(score_in_lanes)(letters, guesses, secret, patterns, row);
}

GroupCounts count_groups(const Grid& patterns, std::span<const Row> rows, ColumnRange columns, Grid& counts,
                         Column to) {
    return HWY_DYNAMIC_DISPATCH(count_in_lanes)(patterns, rows, columns, counts, to);
}

void find_equal(const Grid& grid, Column end, int value, std::vector<Column>& found) {
    HWY_DYNAMIC_DISPATCH(find_equal_in_lanes)(grid, end, value, found);
}

void find_allowed(const Grid& letters, Column end, const Spelling& guess, Pattern marks, bool ultra,
                  std::vector<Column>& found) {
    HWY_DYNAMIC_DISPATCH(find_allowed_in_lanes)(letters, end, guess, marks, ultra, found);
}

}  // namespace inkling::solver
#endif
