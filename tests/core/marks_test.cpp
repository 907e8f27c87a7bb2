#include <gtest/gtest.h>

#include "inkling/core/rules/clues.h"
#include "support/words.h"

namespace inkling {
namespace {

using Reason = Refusal::Reason;

Clues clues_from(std::string_view secret, std::initializer_list<std::string_view> guesses) {
    Clues clues;
    for (const Word& guess : test::words(guesses)) {
        clues.add({guess, score(guess, Word(secret))});
    }
    return clues;
}

TEST(Marks, GreensComeFirstThenYellowsFromTheLeft) {
    EXPECT_EQ(score(Word("GEESE"), Word("THOSE")).text(), "---GG");
    EXPECT_EQ(score(Word("ADDED"), Word("DREAD")).text(), "YY-YG");
    EXPECT_EQ(score(Word("INDIA"), Word("MANIA")).text(), "-Y-GG");
    EXPECT_EQ(score(Word("SABRE"), Word("PAUSE")).text(), "YG--G");
}

TEST(Marks, TenGreensFit) {
    const Pattern marks = score(Word("BOOKKEEPER"), Word("BOOKKEEPER"));
    EXPECT_EQ(marks.text(), "GGGGGGGGGG");
    EXPECT_TRUE(marks.solved());
}

TEST(Marks, AreReadInEitherCase) {
    EXPECT_EQ(Pattern::parse("yG--g"), score(Word("SABRE"), Word("PAUSE")));
    for (const char* other : {"", "GYZ", "GGGGGGGGGGGGGGGG"}) {
        EXPECT_EQ(Pattern::parse(other), std::nullopt) << other;
    }
}

TEST(Marks, SortFromTheLeft) {
    EXPECT_LT(Pattern::parse("-GG"), Pattern::parse("Y--"));
    EXPECT_LT(Pattern::parse("YGG"), Pattern::parse("G--"));
}

TEST(Clues, AKeyShowsItsBestMark) {
    const Clues clues = clues_from("SHAKE", {"SHOWS", "EASES"});
    EXPECT_EQ(clues.best_mark(U'S'), Colour::correct);
    EXPECT_EQ(clues.best_mark(U'A'), Colour::present);
    EXPECT_EQ(clues.best_mark(U'W'), Colour::absent);
    EXPECT_EQ(clues.best_mark(U'K'), std::nullopt);
}

TEST(Clues, SumUpWhatIsKnown) {
    const Clues clues = clues_from("DREAD", {"ADDED"});
    EXPECT_EQ(clues.placed(4), U'D');
    EXPECT_EQ(clues.placed(0), std::nullopt);
    EXPECT_TRUE(clues.ruled_out(U'A', 0));
    EXPECT_FALSE(clues.ruled_out(U'A', 3));
    EXPECT_EQ(clues.fewest(U'D'), 2);
    EXPECT_EQ(clues.most(U'D'), 2);
    EXPECT_EQ(clues.most(U'E'), std::nullopt);
    EXPECT_EQ(clues.fitting(test::words({"DREAD", "DEALT", "ADDED"})), test::words({"DREAD"}));
    EXPECT_FALSE(clues.solved());
}

TEST(HardMode, KeepsGreensInPlaceLeftmostFirst) {
    const Clues clues = clues_from("CRANE", {"PRIZE", "COUNT"});
    EXPECT_EQ(clues.check(Word("CLOUD"), Difficulty::hard), (Refusal{Reason::must_be, U'R', 1}));
    EXPECT_EQ(clues.check(Word("SLOTH"), Difficulty::hard), (Refusal{Reason::must_be, U'C', 0}));
    EXPECT_EQ(clues.check(Word("SLOTH"), Difficulty::normal), std::nullopt);
}

TEST(HardMode, NeedsEveryCopyThatOneGuessShowed) {
    EXPECT_EQ(clues_from("CYNIC", {"CECUM"}).check(Word("CANDY"), Difficulty::hard),
              (Refusal{.reason = Reason::must_contain, .letter = U'C', .count = 2}));
    EXPECT_EQ(clues_from("CRANE", {"EARLY"}).check(Word("MOIST"), Difficulty::hard),
              (Refusal{.reason = Reason::must_contain, .letter = U'E', .count = 1}));
    EXPECT_EQ(clues_from("CRANE", {"EMPTY", "BELOW"}).check(Word("FIXED"), Difficulty::hard), std::nullopt)
        << "two guesses showed the same E";
}

TEST(HardMode, AllowsGreysAndYellowsWhereTheyWere) {
    EXPECT_EQ(clues_from("PAUSE", {"SABRE"}).check(Word("SABRE"), Difficulty::hard), std::nullopt);
}

TEST(UltraMode, NamesTheLeftmostLetterThatCannotBe) {
    const Clues clues = clues_from("CRANE", {"SLEEP"});
    EXPECT_EQ(clues.check(Word("OCEAN"), Difficulty::ultra), (Refusal{Reason::cannot_be, U'E', 2}));
    EXPECT_EQ(clues.check(Word("SHEAR"), Difficulty::ultra),
              (Refusal{.reason = Reason::too_many, .letter = U'S'}));
    EXPECT_EQ(clues.check(Word("HEDGE"), Difficulty::ultra),
              (Refusal{.reason = Reason::too_many, .letter = U'E', .count = 1}));
    EXPECT_EQ(clues_from("THEME", {"EERIE"}).check(Word("XXEEE"), Difficulty::ultra),
              (Refusal{.reason = Reason::too_many, .letter = U'E', .count = 2}));
}

TEST(UltraMode, GivesHardModesRefusalsFirst) {
    EXPECT_EQ(clues_from("PAUSE", {"SABRE"}).check(Word("BASIC"), Difficulty::ultra),
              (Refusal{Reason::must_be, U'E', 4}));
}

}  // namespace
}  // namespace inkling
