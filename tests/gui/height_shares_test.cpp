#include "gui/screens/height_shares.h"

#include <gtest/gtest.h>

#include "inkling/gui/board/board_grid.h"

namespace inkling::gui {
namespace {

constexpr HeightWishes kUsualWishes{
    .room = 590, .gap = 6, .strip = 40, .key_rows = 3, .key_row = 56, .least_key_row = 30, .roomy_pitch = 32};

HeightShares shares_for(int rows, const HeightWishes& wishes = kUsualWishes) {
    return share_height(wishes, [rows](double height) {
        const int pitch = static_cast<int>(height) / rows;
        return pitch < kLeastPitch ? 0 : pitch;
    });
}

HeightWishes with_note(double height) {
    HeightWishes wishes = kUsualWishes;
    wishes.note = height;
    return wishes;
}

TEST(HeightShares, TheUsualGameKeepsItsKeysAndTheStripForMessages) {
    const HeightShares shares = shares_for(6);
    EXPECT_EQ(shares.foot, 168);
    EXPECT_EQ(shares.strip, 40);
    EXPECT_EQ(shares.board, 382);
}

TEST(HeightShares, ATallGameShrinksTheKeysFirstAndThenTakesTheStrip) {
    EXPECT_LT(shares_for(10).foot, 150);
    EXPECT_EQ(shares_for(10).strip, 40);
    EXPECT_EQ(shares_for(20).foot, 90);
    EXPECT_EQ(shares_for(20).strip, 0);
    EXPECT_EQ(shares_for(20).board, 494);
}

TEST(HeightShares, HiddenKeysLeaveTheirRoomToTheBoard) {
    HeightWishes wishes = kUsualWishes;
    wishes.key_rows = 0;
    EXPECT_EQ(shares_for(6, wishes).board, 550);
}

TEST(HeightShares, ANoteTakesItsRoomFromTheTilesAndLeavesTheKeysInPlace) {
    const HeightShares shares = shares_for(6, with_note(130));
    EXPECT_EQ(shares.foot, shares_for(6).foot);
    EXPECT_LE(shares.board + shares.note + shares.foot, kUsualWishes.room);
}

TEST(HeightShares, ANoteCoversTheKeysRatherThanARow) {
    const HeightShares shares = shares_for(20, with_note(80));
    EXPECT_GE(shares.board, 20 * kLeastPitch);
    EXPECT_GE(shares.note, shares.foot);
    EXPECT_LE(shares.board + shares.note, kUsualWishes.room);
}

}  // namespace
}  // namespace inkling::gui
