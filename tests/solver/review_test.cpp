#include <gtest/gtest.h>

#include "games.h"
#include "inkling/core/base/error.h"

namespace inkling::test {
namespace {

using namespace solver;

Position family() {
    return {words({"FIGHT", "LIGHT", "MIGHT", "NIGHT", "SIGHT"}), words({"FILMS", "CRAZE"})};
}

TEST(Review, GivesEachGuessItsFigures) {
    const auto rows = review(family(), Word("NIGHT"), words({"FIGHT", "FILMS", "NIGHT"}), {});
    ASSERT_EQ(rows.size(), 3);
    // FILMS takes 10 guesses in all. FIGHT takes 1 for itself and 3 for each other word.
    EXPECT_EQ(rows[0].clue, clue("FIGHT:-GGGG"));
    EXPECT_EQ(rows[0].before, 5);
    EXPECT_EQ(rows[0].left, words({"LIGHT", "MIGHT", "NIGHT", "SIGHT"}));
    EXPECT_EQ(rows[0].best, Word("FILMS"));
    EXPECT_DOUBLE_EQ(rows[0].lost, 0.6);
    EXPECT_EQ(rows[0].skill, 40);
    EXPECT_EQ(rows[0].luck, 40);
    EXPECT_TRUE(rows[0].proved);
    EXPECT_EQ(rows[1].skill, 99);
    EXPECT_EQ(rows[1].luck, 50);
    EXPECT_EQ(rows[2].before, 1);
    EXPECT_EQ(rows[2].lost, 0);
}

TEST(Review, LuckCountsAWinAsOneWordLeft) {
    EXPECT_EQ(review(family(), Word("FIGHT"), words({"FIGHT"}), {})[0].luck, 89);
    EXPECT_EQ(review({words({"CAT", "DOG"})}, Word("CAT"), words({"CAT"}), {})[0].luck, 50);
}

TEST(Review, TakesASecretAndAGuessFromNoList) {
    const auto rows = review(family(), Word("TIGHT"), words({"QQQQQ", "TIGHT"}), {});
    EXPECT_EQ(rows[0].before, 6);
    EXPECT_DOUBLE_EQ(rows[0].lost, 1);
    EXPECT_EQ(rows[0].skill, 0);
}

TEST(Review, ThrowingAWinAwayIsNeverFree) {
    Position position = family();
    position.turns = 2;
    // FIGHT plays fewer guesses than FILMS, but loses three of the five words.
    EXPECT_DOUBLE_EQ(review(position, Word("FIGHT"), words({"FIGHT"}), {})[0].lost, 0.6);
    EXPECT_EQ(review(position, Word("NIGHT"), words({"FILMS", "SIGHT"}), {})[1].skill, 0);
}

TEST(Review, RefusesAGameThatCannotHaveBeenPlayed) {
    Position position = family();
    position.turns = 2;
    position.difficulty = Difficulty::hard;
    for (const auto& guesses : {words({"NIGHT", "FIGHT"}), words({"FIGHT", "LIGHT", "MIGHT"}), words({"CAT"}),
                                words({"FIGHT", "FILMS"})}) {
        EXPECT_THROW(review(position, Word("NIGHT"), guesses, {}), Error) << guesses.back();
    }
    EXPECT_THROW(review(position, Word("CAT"), words({"FIGHT"}), {}), Error);
}

TEST(Review, LostAgreesWithBruteForce) {
    for (int seed = 0; seed < 20; ++seed) {
        Position position = random_game(seed, 10, 3, U"ABCDEFG");
        position.turns = 5;
        const Word& guess = position.guesses[0];
        const auto extra =
            static_cast<double>(brute_force(position, guess).guesses - brute_force(position).guesses);
        EXPECT_DOUBLE_EQ(review(position, position.secrets[0], {&guess, 1}, {})[0].lost, extra / 10) << seed;
    }
}

}  // namespace
}  // namespace inkling::test
