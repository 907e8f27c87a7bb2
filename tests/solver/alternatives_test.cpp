#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "games.h"

namespace inkling::test {
namespace {

using namespace solver;

std::vector<Word> words_of(const std::vector<Suggestion>& suggestions) {
    std::vector<Word> found;
    std::ranges::transform(suggestions, std::back_inserter(found), &Suggestion::word);
    return found;
}

std::vector<Word> everyday_advice(std::vector<Word> secrets, std::vector<Word> familiar) {
    return words_of(
        hint({.secrets = std::move(secrets), .guesses = std::move(familiar), .familiar_guesses = true}, {})
            .alternatives);
}

// Each guess's best play, the best first. Equal ones stay as listed, the secrets first.
std::vector<std::pair<Play, Word>> every_guess(const Position& position) {
    std::vector<std::pair<Play, Word>> plays;
    for (const auto* list : {&position.secrets, &position.guesses}) {
        for (const Word& guess : *list) {
            if (std::ranges::count(plays, guess, &std::pair<Play, Word>::second) == 0) {
                plays.emplace_back(brute_force(position, guess), guess);
            }
        }
    }
    std::ranges::stable_sort(plays, std::less(), &std::pair<Play, Word>::first);
    return plays;
}

TEST(Alternatives, AreTheBestThreeOfBruteForce) {
    for (int seed = 0; seed < 24; ++seed) {
        Position position = random_game(seed, 9, 3, U"ABCDEFG");
        position.turns = 2 + seed % 4;
        position.difficulty = seed % 3 == 0 ? Difficulty::hard : Difficulty::normal;
        position.guesses.insert(position.guesses.end(), position.secrets.begin(), position.secrets.end());
        position.familiar_guesses = seed % 5 != 0;
        auto plays = every_guess(position);
        std::erase_if(plays, [best = plays.front().first](const auto& play) {
            return play.first.losses > best.losses || 2 * (play.first.guesses - best.guesses) >= 9;
        });
        const Hint answer = hint(position, {.threads = 1 + seed % 2});
        EXPECT_TRUE(answer.proved);
        ASSERT_EQ(answer.alternatives.size(), std::min<size_t>(plays.size(), 3)) << seed;
        for (size_t place = 0; place < answer.alternatives.size(); ++place) {
            const Suggestion& one = answer.alternatives[place];
            EXPECT_DOUBLE_EQ(one.expected, static_cast<double>(plays[place].first.guesses) / 9) << seed;
            EXPECT_EQ(one.losses, plays[place].first.losses) << seed;
            EXPECT_TRUE(!position.familiar_guesses || one.word == plays[place].second) << seed;
            EXPECT_EQ(std::accumulate(one.groups.begin(), one.groups.end(), 0), 9);
        }
    }
}

TEST(Alternatives, BeginWithTheGuessThatASolveFinds) {
    for (int seed = 0; seed < 6; ++seed) {
        const Position position = random_game(seed, 70, 4, U"ABCDEFGHIJ");
        EXPECT_EQ(hint(position, {}).best, solve(position, std::nullopt, {}).best) << seed;
    }
}

TEST(EverydayAdvice, PrefersAPossibleWordAndThenTheCommonerOne) {
    // Each takes two guesses on average.
    EXPECT_EQ(
        everyday_advice(words({"NIGHT", "MIGHT", "LIGHT"}), words({"MANLY", "LIGHT", "MIGHT", "NIGHT"})),
        words({"NIGHT", "MIGHT", "LIGHT"}));
    const auto rhymes = words({"NIGHT", "MIGHT", "LIGHT", "FIGHT"});
    EXPECT_EQ(everyday_advice(rhymes, words({"FILMS", "FLAME"})), words({"FILMS", "FLAME"}));
    EXPECT_EQ(everyday_advice(rhymes, words({"FLAME", "FILMS"})), words({"FLAME", "FILMS"}));
}

TEST(EverydayAdvice, NamesAnUnfamiliarWordOnlyIfNoOtherComesClose) {
    EXPECT_EQ(everyday_advice(words({"CONIC", "TONIC"}), words({"TONIC", "TRACK"})), words({"TONIC"}));
    EXPECT_EQ(everyday_advice(words({"CONIC", "IONIC"}), words({"CRICK"})), words({"CONIC", "IONIC"}));
}

TEST(EverydayAdvice, NeverNamesAnUnfamiliarWordThatIsRuledOut) {
    Position position{words({"NIGHT", "MIGHT", "LIGHT", "FIGHT", "FLIMP"}), words({"NIGHT"})};
    position.clues.add(clue("SIGHT:-GGGG"));
    EXPECT_EQ(hint(position, {}).best, Word("FLIMP"));
    position.familiar_guesses = true;
    EXPECT_EQ(hint(position, {}).best, Word("NIGHT"));
}

TEST(EverydayReview, CountsAGuessThatFitsAsPossible) {
    Position position{words({"TONIC", "SONIC", "BREAD"}), words({"TONIC", "SONIC", "BREAD"})};
    const auto guesses = words({"SONIC", "IONIC", "TONIC"});
    EXPECT_EQ(review(position, Word("TONIC"), guesses, {})[1].skill, 0);
    position.familiar_guesses = true;
    const auto rows = review(position, Word("TONIC"), guesses, {});
    EXPECT_EQ(std::tuple(rows[1].before, rows[1].skill, rows[1].long_shot), std::tuple(2, 99, true));
    EXPECT_EQ(std::tuple(rows[2].before, rows[2].long_shot), std::tuple(1, false));
}

TEST(SeveralBoards, ABoardsLastWordComesFirst) {
    const BoardsPosition position{
        {words({"NIGHT", "MIGHT", "LIGHT"}), {}, words({"CRAZE"})}, words({"MANLY"}), false, 5};
    const auto suggestions = suggest(position, {});
    ASSERT_EQ(words_of(suggestions), words({"CRAZE"}));
    EXPECT_EQ(suggestions.front().board, 2);
    EXPECT_EQ(better_than(Word("QQQQQ"), position, {}), Word("CRAZE"));
    EXPECT_EQ(better_than(Word("CRAZE"), position, {}), std::nullopt);
}

TEST(SeveralBoards, OneGuessMaySettleThemAllUnlessNoTurnIsSpare) {
    BoardsPosition position{
        {words({"NIGHT", "MIGHT", "LIGHT", "FIGHT", "SIGHT"}), words({"FOUND", "MOUND", "SOUND", "ROUND"})},
        words({"CRAZE", "FILMS"}),
        false,
        3};
    EXPECT_EQ(suggest(position, {}).front().word, Word("FILMS"));
    position.turns_left = 2;
    EXPECT_TRUE(suggest(position, {}).front().possible);
}

}  // namespace
}  // namespace inkling::test
