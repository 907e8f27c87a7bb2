#include "inkling/core/hangman/hangman.h"

#include <gmock/gmock.h>

#include <set>

#include "inkling/core/base/text.h"
#include "inkling/core/hangman/figure.h"
#include "support/words.h"

namespace inkling {
namespace {

constexpr const char32_t* kEnglishOrder = U"ETAOINSHRDLCUMWFGYPBVKJXQZ";

enum class Player { interactive, simple, clever };

// A game on four words. The player keeps HAT, or guesses from A to Z.
class HangmanTable {
public:
    HangmanTable(Player guesser, Player keeper, int miss_limit)
        : game(make_guesser(guesser), make_keeper(keeper), miss_limit) {}

    bool press(char32_t letter) {
        person_guessing_->offer(letter);
        return game.step();
    }
    bool enter(const char* word) {
        person_keeping_->offer(Word(word));
        return game.step();
    }
    void play_out() {
        if (person_keeping_ != nullptr) {
            enter("HAT");
        }
        for (char32_t letter = U'A'; person_guessing_ != nullptr ? press(letter) : game.step(); ++letter) {
        }
    }

private:
    std::unique_ptr<Guesser> make_guesser(Player kind) {
        if (kind == Player::simple) {
            return std::make_unique<SimpleGuesser>(kEnglishOrder);
        }
        if (kind == Player::clever) {
            return std::make_unique<CleverGuesser>(words_, test::english(), kEnglishOrder);
        }
        auto person = std::make_unique<InteractiveGuesser>();
        person_guessing_ = person.get();
        return person;
    }
    std::unique_ptr<HangmanKeeper> make_keeper(Player kind) {
        if (kind == Player::simple) {
            return std::make_unique<SimpleKeeper>(words_, rng_);
        }
        if (kind == Player::clever) {
            return std::make_unique<CleverKeeper>(words_, test::english(), rng_);
        }
        auto person = std::make_unique<InteractiveKeeper>();
        person_keeping_ = person.get();
        return person;
    }

    std::vector<Word> words_ = test::words({"HAT", "CAT", "BAT", "DOG"});
    Rng rng_{0};  // its first draw of four is the last: DOG
    InteractiveGuesser* person_guessing_ = nullptr;
    InteractiveKeeper* person_keeping_ = nullptr;

public:
    Hangman game;
};

TEST(Hangman, AllNinePairingsPlayToTheEnd) {
    using enum Player;
    const std::vector<std::tuple<Player, Player, std::string>> games = {
        {interactive, interactive, "HAT ABCDEFGHIJ lost"},
        {interactive, simple, "DOG ABCDEFGHIJ lost"},
        {interactive, clever, "HAT ABCDEFGHIJ lost"},
        {simple, interactive, "HAT ETAOINSH won"},
        {simple, simple, "DOG ETAOINSHR lost"},
        {simple, clever, "BAT ETAOINSHRD lost"},
        {clever, interactive, "HAT ATBCH won"},
        {clever, simple, "DOG ADGO won"},
        {clever, clever, "HAT ATBCH won"},
    };
    for (const auto& [guesser, keeper, expected] : games) {
        HangmanTable table(guesser, keeper, kDefaultMisses);
        table.play_out();
        const Hangman& game = table.game;
        EXPECT_TRUE(game.over());
        EXPECT_EQ(game.secret().text() + " " + to_utf8(game.view().letters) +
                      (game.outcome() == Outcome::won ? " won" : " lost"),
                  expected);
    }
}

TEST(Hangman, WaitsForTheKeepersWordAndTheGuessersLetter) {
    HangmanTable table(Player::interactive, Player::interactive, 8);
    EXPECT_FALSE(table.game.step());
    EXPECT_FALSE(table.game.begun());
    EXPECT_FALSE(table.game.over());
    EXPECT_TRUE(table.enter("GEESE"));
    EXPECT_EQ(table.game.view().length, 5);
    EXPECT_FALSE(table.game.step());
    EXPECT_TRUE(table.press(U'E'));
    EXPECT_EQ(table.game.view().clues.all().back().marks.text(), "-GG-G");
}

TEST(Hangman, ARepeatedLetterCostsNothingAndTheLimitEndsTheGame) {
    HangmanTable table(Player::interactive, Player::simple, 2);
    EXPECT_TRUE(table.press(U'Z'));
    EXPECT_FALSE(table.press(U'Z'));
    EXPECT_EQ(table.game.misses(), 1);
    EXPECT_FALSE(table.game.over());
    EXPECT_TRUE(table.press(U'Q'));
    EXPECT_EQ(table.game.outcome(), Outcome::lost);
    EXPECT_FALSE(table.press(U'D'));
}

TEST(Hangman, TheCleverGuesserFallsBackOnFrequencyWhenNoWordFits) {
    HangmanTable table(Player::clever, Player::interactive, kMaxMisses);
    table.enter("TEA");
    while (table.game.step()) {
    }
    EXPECT_EQ(table.game.view().letters, U"AET");
}

TEST(Hangman, TheCleverGuesserCountsWordsNotCopiesAndTiesGoByTheAlphabet) {
    const auto first_letter = [](const Alphabet& alphabet) {
        return CleverGuesser(test::words({"AAA", "BCD", "DCB", "EEEE", "EEEF", "EEFF"}), alphabet, U"")
            .next_letter({.length = 3});
    };
    EXPECT_EQ(first_letter(Alphabet(U"ABCDEF")), U'B');
    EXPECT_EQ(first_letter(Alphabet(U"FEDCBA")), U'D');
}

TEST(Hangman, TheCleverKeeperBreaksTiesAsTheAdversaryDoes) {
    EXPECT_EQ(Keeper(test::words({"ABB", "BBB"})).mark(U'A').text(), "---");
    EXPECT_EQ(Keeper(test::words({"ABB", "BAA"})).mark(U'A').text(), "G--");
    EXPECT_EQ(Keeper(test::words({"ABB", "BAB", "BBA"})).mark(U'A').text(), "--G");
}

TEST(Hangman, TheCleverKeeperSettlesOnOneOfTheLengths) {
    std::set<std::vector<Word>> choices;
    for (int seed = 0; seed < 20; ++seed) {
        Rng rng(seed);
        if (const auto keeper =
                CleverKeeper(test::words({"DOG", "HORSE", "CAT"}), test::english(), rng).choose()) {
            choices.insert(keeper->candidates());
        }
    }
    EXPECT_THAT(choices, testing::ElementsAre(test::words({"CAT", "DOG"}), test::words({"HORSE"})));
}

TEST(Figure, EveryMissOfEveryLimitAddsAPart) {
    for (int limit = 1; limit <= kMaxMisses; ++limit) {
        for (int misses = 1; misses <= limit; ++misses) {
            const auto before = figure_parts(misses - 1, limit);
            const auto after = figure_parts(misses, limit);
            ASSERT_GT(after.size(), before.size()) << misses << " of " << limit;
            ASSERT_THAT(after, testing::IsSupersetOf(before));
        }
    }
}

TEST(Figure, BeginsWithNobodyAndEndsWholeAndEvenSided) {
    using enum FigurePart;
    for (int limit = 1; limit <= kMaxMisses; ++limit) {
        EXPECT_THAT(figure_parts(0, limit), testing::Not(testing::Contains(head))) << limit;
        const auto whole = figure_parts(limit, limit);
        EXPECT_THAT(whole, testing::IsSupersetOf({ground, rope, head, body, right_arm, right_leg})) << limit;
        EXPECT_THAT(whole.back(), testing::AnyOf(right_leg, right_eye, nose, right_hand, right_foot,
                                                 right_fingers, right_toes, right_ear, hair));
    }
    EXPECT_TRUE(figure_parts(0, kMaxMisses).empty());
}

}  // namespace
}  // namespace inkling
