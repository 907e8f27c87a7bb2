#include "inkling/app/play/session.h"

#include "inkling/app/wording/ending.h"
#include "player.h"

namespace inkling::app {
namespace {

class SessionTest : public Player {
protected:
    // What a game of any letters says to `guess` after `first`.
    std::string after(Difficulty difficulty, const std::string& secret, std::string_view first,
                      std::string_view guess) {
        Session session = play(
            dealer.deal(
                {.kind = GameKind::custom, .secrets = {secret}, .difficulty = difficulty, .any_guess = true}),
            {first});
        return answer_to(session, guess);
    }
};

TEST_F(SessionTest, TheFirstRefusalThatAppliesIsGivenAndCostsNoTurn) {
    Session session = play(with_secret("pause", Difficulty::ultra), {"cause"});
    const std::map<std::string, std::string> answers = {{"", "Not enough letters"},
                                                        {"c4t", "Not enough letters"},
                                                        {"pa_se", "Not enough letters"},
                                                        {"p4 se", "Not enough letters"},
                                                        {"pauses", "Too many letters"},
                                                        {"pause1", "Too many letters"},
                                                        {"pau5e", "Letters only"},
                                                        {"pau\x1B"
                                                         "e",
                                                         "Letters only"},
                                                        {"pau\xFF"
                                                         "e",
                                                         "Letters only"},
                                                        {"пауза", "Letters only"},
                                                        {"zzzzz", "Not in word list"},
                                                        {std::string(100'000, 'a'), "Too many letters"},
                                                        {"crane", "2nd letter must be A"}};
    for (const auto& [guess, answer] : answers) {
        EXPECT_EQ(answer_to(session, guess), answer) << excerpt(guess);
    }
    EXPECT_EQ(session.round().turns_used(), 1);
    EXPECT_THAT(all_moves(history), ElementsAre("CAUSE"));
}

TEST_F(SessionTest, HardModeAsksForGreensAndYellowsOnly) {
    using enum Difficulty;
    EXPECT_EQ(after(hard, "dread", "crane", "zzzzz"), "2nd letter must be R");
    EXPECT_EQ(after(hard, "dread", "crane", "zrzaz"), "Guess must contain E");
    EXPECT_EQ(after(hard, "cynic", "cecum", "candy"), "Guess must contain 2 Cs");
    EXPECT_EQ(after(hard, "cynic", "cecum", "cecum"), "played");
    EXPECT_EQ(after(normal, "cynic", "cecum", "zzzzz"), "played");
}

TEST_F(SessionTest, UltraModeAsksForAPossibleSecret) {
    using enum Difficulty;
    EXPECT_EQ(after(ultra, "dread", "crane", "sraez"), "3rd letter can't be A");
    EXPECT_EQ(after(ultra, "dread", "shows", "sabre"), "Guess can't contain S");
    EXPECT_EQ(after(ultra, "those", "geese", "ezzse"), "Guess can contain only 1 E");
    EXPECT_EQ(after(ultra, "geese", "zzzzz", "geese"), "played");
    EXPECT_EQ(after(ultra, "sheep", "eeeaa", "zzeee"), "Guess can contain only 2 Es");
}

TEST_F(SessionTest, CaseAndSurroundingSpacesDoNotMatter) {
    EXPECT_EQ(play(with_secret("pause"), {"  PaUsE\r\n"}).round().outcome(), Outcome::won);
}

TEST_F(SessionTest, AnUnlistedSecretIsAcceptedInItsOwnGameOnly) {
    Session other = with_secret("pause");
    EXPECT_EQ(answer_to(other, "xyzzy"), "Not in word list");
    EXPECT_EQ(play(with_secret("xyzzy"), {"xyzzy"}).round().outcome(), Outcome::won);
}

TEST_F(SessionTest, TypingIsFoldedAndTheRevealIsNot) {
    Dealer shipped = dealer_with(INKLING_SOURCE_DIR);
    const Session french =
        play(shipped.deal({.kind = GameKind::custom, .secrets = {"Élève"}, .language = "fr"}), {"eleve"});
    EXPECT_EQ(french.round().outcome(), Outcome::won);
    EXPECT_THAT(french.record().spellings, ElementsAre("ÉLÈVE"));
    const Session german =
        play(shipped.deal({.kind = GameKind::custom, .secrets = {"GRÜSSE"}, .language = "de"}), {"grüße"});
    EXPECT_EQ(german.round().outcome(), Outcome::won);
    EXPECT_THAT(all_games(history), ElementsAre(german.record(), french.record()));
}

TEST_F(SessionTest, EveryMoveIsSavedWithItsTime) {
    Session session = with_secret("pause");
    EXPECT_EQ(history.game_count(), 0);
    session.guess("sabre");
    EXPECT_THAT(all_games(history), ElementsAre(session.record()));
    now += 13h;
    session.take_hint();
    session.give_up();
    EXPECT_THAT(all_moves(history), ElementsAre("SABRE (hint) (give-up)"));
    EXPECT_EQ(all_games(history).front().played_at, now);
    EXPECT_EQ(all_games(history).front().began, puzzle_date(kToday));
    EXPECT_EQ(session.round().outcome(), Outcome::lost);
}

TEST_F(SessionTest, NothingIsPlayedAfterTheEnd) {
    Session session = win(with_secret("pause"));
    EXPECT_EQ(answer_to(session, "sabre"), "The game is over");
    session.take_hint();
    session.give_up();
    EXPECT_THAT(all_moves(history), ElementsAre("PAUSE"));
}

TEST_F(SessionTest, EndlessHintsLeaveAGameThatCanBeRead) {
    GameRecord game = practice_game("a", "");
    game.moves.resize(kMaxHints - 1, {Move::Kind::hint});
    Session session = dealer.resume(game);
    session.take_hint();
    session.take_hint();
    session.guess("pause");
    EXPECT_EQ(session.round().hints(), kMaxHints);
    EXPECT_THAT(all_games(history), ElementsAre(session.record()));
}

TEST_F(SessionTest, TheFirstGuessFixesTheDifficulty) {
    Session session = dealer.deal({});
    session.take_hint();
    EXPECT_TRUE(session.set_difficulty(Difficulty::hard));
    session.guess("sabre");
    EXPECT_FALSE(session.set_difficulty(Difficulty::normal));
    EXPECT_EQ(dealer.deal({}).round().rules().difficulty, Difficulty::hard);
    EXPECT_FALSE(dealer.deal({.boards = 2}).set_difficulty(Difficulty::hard));
}

TEST_F(SessionTest, TheClosingMessageFollowsTheTurn) {
    const auto closing = [&](int turns, std::initializer_list<std::string_view> guesses) {
        return ending_of(play(dealer.deal({.kind = GameKind::custom, .secrets = {"pause"}, .turns = turns}),
                              guesses))
            .heading;
    };
    EXPECT_EQ(closing(1, {"pause"}), "Superb - Got it in one!");
    EXPECT_EQ(closing(3, {"sabre", "pause"}), "Well done!");
    EXPECT_EQ(closing(2, {"sabre", "pause"}), "That was a close call!");
    EXPECT_EQ(closing(1, {"sabre"}), "Nope - Better luck next time!");
}

}  // namespace
}  // namespace inkling::app
