#include "inkling/core/rules/round.h"

#include <gmock/gmock.h>

#include "support/words.h"

namespace inkling {
namespace {

std::vector<Move> guesses_of(std::initializer_list<std::string_view> texts) {
    std::vector<Move> moves;
    for (const Word& word : test::words(texts)) {
        moves.push_back({.guess = word});
    }
    return moves;
}

std::string adversarys_marks(std::initializer_list<std::string_view> candidates, std::string_view guess) {
    return Keeper(test::words(candidates)).mark(Word(guess)).text();
}

TEST(Rules, UsualTurnsFollowTheBoards) {
    EXPECT_EQ(Rules{}.usual_turns(), 6);
    EXPECT_EQ(Rules{.boards = 8}.usual_turns(), 13);
    EXPECT_EQ(Rules{.adversary = true}.usual_turns(), 10);
}

TEST(Rules, AllowTheirWholeRanges) {
    EXPECT_EQ((Rules{.length = 3, .turns = 1, .difficulty = Difficulty::ultra, .adversary = true}.fault()),
              std::nullopt);
    EXPECT_EQ((Rules{.length = 10, .turns = 20, .boards = 8}.fault()), std::nullopt);
}

TEST(Rules, SayWhatMakesNoSense) {
    const std::vector<std::pair<Rules, std::string>> cases = {
        {{.length = 2}, "length"},
        {{.length = 16}, "length"},
        {{.turns = 0}, "turns"},
        {{.turns = 21}, "turns"},
        {{.boards = 3}, "boards"},
        {{.boards = 2, .adversary = true}, "--adversary"},
        {{.boards = 4, .difficulty = Difficulty::hard}, "--hard"},
        {{.boards = 4, .difficulty = Difficulty::ultra}, "--ultra"},
    };
    for (const auto& [rules, cause] : cases) {
        EXPECT_THAT(rules.fault(), testing::Optional(testing::HasSubstr(cause)));
    }
}

TEST(Round, IsWonOnTheLastTurnAndLostAfterIt) {
    const auto secret = test::words({"PAUSE"});
    EXPECT_EQ(Round({.turns = 2}, secret, guesses_of({"SABRE"})).outcome(), Outcome::playing);
    EXPECT_EQ(Round({.turns = 2}, secret, guesses_of({"SABRE", "PAUSE"})).outcome(), Outcome::won);
    EXPECT_EQ(Round({.turns = 2}, secret, guesses_of({"SABRE", "CAUSE"})).outcome(), Outcome::lost);
}

TEST(Round, AHintCostsNoTurnAndGivingUpLoses) {
    Round round({}, test::words({"PAUSE"}));
    round.play({Move::Kind::hint});
    EXPECT_EQ(round.hints(), 1);
    EXPECT_EQ(round.turns_used(), 0);
    EXPECT_FALSE(round.over());
    round.play({Move::Kind::give_up});
    round.play({.guess = Word("PAUSE")});
    EXPECT_EQ(round.outcome(), Outcome::lost);
}

TEST(Round, NothingChangesAfterAWin) {
    Round round({}, test::words({"PAUSE"}), guesses_of({"PAUSE", "SABRE"}));
    round.play({Move::Kind::hint});
    round.play({Move::Kind::give_up});
    EXPECT_EQ(round.guesses(), test::words({"PAUSE"}));
    EXPECT_EQ(round.hints(), 0);
    EXPECT_EQ(round.outcome(), Outcome::won);
}

TEST(Round, ChecksByItsDifficultyButReplaysUnchecked) {
    const auto secret = test::words({"CYNIC"});
    EXPECT_FALSE(Round({}, secret, guesses_of({"CECUM"})).check(Word("CANDY")));
    EXPECT_TRUE(Round({.difficulty = Difficulty::hard}, secret, guesses_of({"CECUM"})).check(Word("CANDY")));
    EXPECT_EQ(Round({.difficulty = Difficulty::hard}, secret, guesses_of({"CECUM", "CANDY"})).turns_used(),
              2);
}

TEST(SeveralBoards, ASolvedBoardFreezesAndAllMustBeSolved) {
    Round round({.turns = 7, .boards = 2}, test::words({"PAUSE", "DREAD"}), guesses_of({"DREAD", "SABRE"}));
    EXPECT_EQ(round.outcome(), Outcome::playing);
    EXPECT_EQ(round.boards()[0].clues.all().back().marks.text(), "YG--G");
    EXPECT_EQ(round.boards()[1].clues.size(), 1);
    round.play({.guess = Word("PAUSE")});
    EXPECT_EQ(round.outcome(), Outcome::won);
}

TEST(SeveralBoards, OneUnsolvedBoardLoses) {
    EXPECT_EQ(
        Round({.turns = 2, .boards = 2}, test::words({"PAUSE", "DREAD"}), guesses_of({"PAUSE", "SABRE"}))
            .outcome(),
        Outcome::lost);
}

TEST(Adversary, KeepsTheLargestGroupEvenIfItShowsMore) {
    Keeper keeper(test::words({"BAT", "DOG", "HAT"}));
    EXPECT_EQ(keeper.mark(Word("CAT")).text(), "-GG");
    EXPECT_EQ(keeper.candidates(), test::words({"BAT", "HAT"}));
    EXPECT_EQ(keeper.secret(), Word("BAT"));
}

TEST(Adversary, BreaksTiesByGreensThenYellowsThenFromTheLeft) {
    EXPECT_EQ(adversarys_marks({"BCA", "XXC"}, "ABC"), "YYY");
    EXPECT_EQ(adversarys_marks({"XAX", "XCB"}, "ABC"), "Y--");
    EXPECT_EQ(adversarys_marks({"BXX", "CXX", "XAX"}, "ABC"), "--Y");
    EXPECT_EQ(adversarys_marks({"AXB", "XBA"}, "ABC"), "YG-");
}

TEST(Adversary, LosesOnlyWhenOneWordIsLeft) {
    const auto words = test::words({"BAT", "CAT", "HAT"});
    Round round({.length = 3, .turns = 10, .adversary = true}, std::span(words).first(1));
    round.widen(words);
    for (const Move& move : guesses_of({"BAT", "HAT", "CAT"})) {
        EXPECT_FALSE(round.over());
        round.play(move);
    }
    EXPECT_EQ(round.outcome(), Outcome::won);
}

TEST(Adversary, ResumesWithTheWordsThatFitOrElseItsOwn) {
    Round round({.length = 3, .adversary = true}, test::words({"HAT"}), guesses_of({"CAT"}));
    round.widen(test::words({"DOG"}));
    EXPECT_EQ(round.boards()[0].keeper.candidates(), test::words({"HAT"}));
    round.widen(test::words({"BAT", "CAT", "DOG", "HAT"}));
    EXPECT_EQ(round.boards()[0].keeper.candidates(), test::words({"BAT", "HAT"}));
}

}  // namespace
}  // namespace inkling
