#include "inkling/app/play/draft.h"

#include <gtest/gtest.h>

namespace inkling::app {
namespace {

Draft typed(std::u32string_view letters) {
    Draft draft(5);
    for (const char32_t letter : letters) {
        draft.type(letter);
    }
    return draft;
}

TEST(Draft, IgnoresTypingPastTheEnd) {
    Draft draft = typed(U"CRANE");
    EXPECT_FALSE(draft.type(U'S'));
    EXPECT_EQ(draft.letters(), "CRANE");
}

TEST(Draft, OverwritesAtTheCursor) {
    Draft draft = typed(U"CRANE");
    draft.move_to(3);
    draft.type(U'T');
    EXPECT_EQ(draft.letters(), "CRATE");
    EXPECT_EQ(draft.cursor(), 4);
}

TEST(Draft, BackspaceClearsTheCellAtTheCursorOrElseTheOneBefore) {
    Draft draft = typed(U"CRANE");
    draft.backspace();
    EXPECT_EQ(draft.letters(), "CRAN");
    draft.move_to(1);
    draft.backspace();
    EXPECT_EQ(draft.letters(), "CAN");
    draft.backspace();
    draft.backspace();
    EXPECT_EQ(draft.letters(), "AN");
    EXPECT_EQ(draft.cursor(), 0);
}

TEST(Draft, BlanksAndGapsLeaveItShort) {
    Draft draft = typed(U"C_");
    draft.move_to(99);
    draft.type(U'E');
    EXPECT_EQ(draft.letters(), "CE");
    EXPECT_EQ(draft[4], U'E');
    EXPECT_FALSE(typed(U"_").empty());
    draft.clear();
    EXPECT_TRUE(draft.empty());
}

}  // namespace
}  // namespace inkling::app
