#include "gui/platform/text_fitting.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "inkling/core/base/text.h"

namespace inkling::gui {
namespace {

using testing::ElementsAre;

Fits at_most(size_t characters) {
    return [characters](std::string_view line) { return from_utf8(line).size() <= characters; };
}

TEST(CutShort, KeepsWholeCharactersAndRoomForTheDots) {
    EXPECT_EQ(cut_short("ñandúes", at_most(6)), "ñandú…");
    EXPECT_EQ(cut_short("ñandúes", at_most(0)), "…");
}

TEST(BreakAtSpaces, FillsEachLineWithWholeWords) {
    EXPECT_THAT(break_at_spaces("one two three four", at_most(7)), ElementsAre("one two", "three", "four"));
}

TEST(BreakAtSpaces, KeepsLineFeedsAndEmptyLines) {
    EXPECT_THAT(break_at_spaces("a\n\nb", at_most(9)), ElementsAre("a", "", "b"));
    EXPECT_THAT(break_at_spaces("", at_most(9)), ElementsAre(""));
}

TEST(BreakAtSpaces, BreaksAWordThatIsLongerThanALine) {
    EXPECT_THAT(break_at_spaces("a ñandúes", at_most(5)), ElementsAre("a", "ñandú", "es"));
    EXPECT_THAT(break_at_spaces("ñu", at_most(0)), ElementsAre("ñ", "u"));
}

}  // namespace
}  // namespace inkling::gui
