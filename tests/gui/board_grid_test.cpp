#include "inkling/gui/board/board_grid.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "inkling/core/rules/word.h"

namespace inkling::gui {
namespace {

TEST(BoardGrid, StacksBoardsInATallWindow) {
    const Rules four{.turns = 9, .boards = 4};
    EXPECT_EQ(fit_boards(four, 1200, 400, 76).columns, 4);
    EXPECT_EQ(fit_boards(four, 600, 1000, 76).columns, 2);
}

TEST(BoardGrid, StopsGrowingAtTheLargestPitch) {
    EXPECT_EQ(fit_boards({}, 4000, 4000, 76).pitch, 76);
}

TEST(BoardGrid, OnlyVeryLongWordsGoUnderTheLeastPitchToFitTheSmallestWindow) {
    EXPECT_EQ(least_pitch({.length = kMaxLength}), kLeastPitch);
    EXPECT_LE(fit_boards({.length = kMaxOwnLength}, 280, 200, 76).width, 280);
}

TEST(BoardGrid, CaptionsTakeTheirRoomFromTheTiles) {
    const Rules two{.turns = 7, .boards = 2};
    const BoardGrid grid = fit_boards(two, 1000, 400, 76, {.above = 20, .below = 30});
    EXPECT_LE(grid.height, 400);
    EXPECT_GE(grid.plate_height, 7 * grid.pitch + 50);
    EXPECT_LT(grid.pitch, fit_boards(two, 1000, 400, 76).pitch);
}

RC_GTEST_PROP(BoardGrid, FitsOrStandsInOneRowAtTheLeastPitch, ()) {
    const auto between = [](int least, int most) {
        return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
    };
    const Rules rules{.length = between(kMinLength, kMaxOwnLength),
                      .turns = between(1, kMaxTurns),
                      .boards = 1 << between(0, 3)};
    const int width = between(1, 2000);
    const int height = between(1, 1200);
    const BoardGrid grid = fit_boards(rules, width, height, 76);
    RC_ASSERT(grid.pitch >= least_pitch(rules));
    RC_ASSERT(grid.width >= grid.columns * rules.length * grid.pitch);
    RC_ASSERT(grid.height >= rules.boards / grid.columns * rules.turns * grid.pitch);
    if (grid.width > width || grid.height > height) {
        RC_ASSERT(grid.pitch == least_pitch(rules));
        RC_ASSERT(grid.columns == rules.boards);
    }
}

}  // namespace
}  // namespace inkling::gui
