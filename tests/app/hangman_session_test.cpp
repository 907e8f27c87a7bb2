#include "inkling/app/play/hangman_session.h"

#include <set>

#include "inkling/app/wording/ending.h"
#include "player.h"

namespace inkling::app {
namespace {

class HangmanSessionTest : public Player {
protected:
    using Stage = HangmanSession::Stage;

    static HangmanSession played_out(HangmanSession session) {
        while (session.stage() == Stage::computers_letter) {
            session.play_computers_letter();
        }
        return session;
    }
};

TEST_F(HangmanSessionTest, APlayerGuessesLettersAndARefusedOneCostsNothing) {
    HangmanSession session = dealer.deal_hangman({.secrets = {"noon"}}, {.misses = 2});
    EXPECT_EQ(session.stage(), Stage::players_letter);
    EXPECT_EQ(misses_left(session.game()), "2 misses left");
    EXPECT_EQ(session.offer_letter(" z "), std::nullopt);
    EXPECT_EQ(session.offer_letter("Z"), "Z was already guessed");
    EXPECT_EQ(session.offer_letter("4"), "Letters only");
    EXPECT_EQ(session.offer_letter("oo"), "One letter at a time");
    EXPECT_EQ(session.offer_letter(""), "One letter at a time");
    EXPECT_EQ(misses_left(session.game()), "1 miss left");
    session.offer_letter("n");
    session.offer_letter("o");
    EXPECT_EQ(session.stage(), Stage::over);
    EXPECT_EQ(ending_of(session).heading, "The guesser wins!");
    EXPECT_EQ(history.game_count(), 0);
}

TEST_F(HangmanSessionTest, AnInteractiveKeeperIsAskedUntilItsWordFits) {
    HangmanSession session = dealer.deal_hangman({.length = 4}, {.keeper = PlayerKind::interactive});
    EXPECT_EQ(session.offer_word("cat"), "Not enough letters");
    EXPECT_EQ(session.offer_word("zebra"), "Too many letters");
    EXPECT_EQ(session.offer_word("r2d2"), "Letters only");
    EXPECT_EQ(session.stage(), Stage::keepers_word);
    EXPECT_EQ(session.offer_word("Lion"), std::nullopt);
    EXPECT_EQ(session.stage(), Stage::players_letter);
    EXPECT_EQ(session.revealed(), "LION");
}

TEST_F(HangmanSessionTest, AKeepersWordOfOver15LettersIsNamedAndRefused) {
    HangmanSession session = dealer.deal_hangman({}, {.keeper = PlayerKind::interactive});
    EXPECT_EQ(session.offer_word("responsibilities"), "Too many letters: RESPONSIBILITIES has more than 15");
    EXPECT_EQ(session.offer_word("accomplishments"), std::nullopt);
    EXPECT_EQ(session.revealed(), "ACCOMPLISHMENTS");
}

TEST_F(HangmanSessionTest, OnlyAPersonIsToldThatTheyWin) {
    const auto after = [&](std::string_view letters) {
        HangmanSession session = dealer.deal_hangman({.secrets = {"noon"}}, {.misses = 2});
        for (const char letter : letters) {
            session.offer_letter({&letter, 1});
        }
        return session;
    };
    EXPECT_EQ(after("zno").verdict(), "You win!");
    EXPECT_EQ(after("zna").verdict(), "The keeper wins!");
    EXPECT_EQ(to_utf8(after("zna").game().wrong_letters()), "ZA");

    const HangmanRequest computer{.guesser = PlayerKind::simple};
    EXPECT_EQ(played_out(dealer.deal_hangman({.secrets = {"fuzzy"}}, computer)).verdict(), "You win!");
    EXPECT_EQ(played_out(dealer.deal_hangman({.secrets = {"tea"}}, computer)).verdict(), "The guesser wins!");
}

TEST_F(HangmanSessionTest, AComputerKeeperHasItsWordFromTheStart) {
    for (const PlayerKind keeper : {PlayerKind::simple, PlayerKind::clever}) {
        const HangmanSession session = dealer.deal_hangman({.length = 3}, {.keeper = keeper});
        EXPECT_EQ(session.stage(), Stage::players_letter);
        EXPECT_THAT(session.revealed(), testing::AnyOf("CAT", "DOG"));
    }
}

TEST_F(HangmanSessionTest, TheSimpleGuesserGoesByFrequency) {
    const auto session =
        played_out(dealer.deal_hangman({.secrets = {"fuzzy"}}, {.guesser = PlayerKind::simple}));
    EXPECT_EQ(to_utf8(session.game().view().letters), "ETAOINSH");
    EXPECT_EQ(ending_of(session).heading, "The keeper wins!");
}

TEST_F(HangmanSessionTest, TheCleverPlayersUseTheWordsOfTheLength) {
    const auto session = played_out(
        dealer.deal_hangman({.length = 3}, {.guesser = PlayerKind::clever, .keeper = PlayerKind::clever}));
    EXPECT_EQ(to_utf8(session.game().view().letters), "ADGO");
    EXPECT_EQ(session.revealed(), "DOG");
}

TEST_F(HangmanSessionTest, AnOwnListGivesWordsOfEveryLength) {
    Dealer seeded = dealer_with(scratch.path(), 1);
    const GameRequest words{.words = scratch.write("class.txt", "lion\nbadger\n")};
    std::set<std::string> seen;
    for (int game = 0; game < 12; ++game) {
        seen.insert(seeded.deal_hangman(words, {}).revealed());
    }
    EXPECT_THAT(seen, ElementsAre("BADGER", "LION"));
}

TEST_F(HangmanSessionTest, LettersAreFoldedAndTheRevealIsNot) {
    Dealer shipped = dealer_with(INKLING_SOURCE_DIR);
    HangmanSession german = shipped.deal_hangman({.secrets = {"Fuß"}, .language = "de"}, {});
    EXPECT_EQ(german.offer_letter("ß"), std::nullopt);
    EXPECT_EQ(german.offer_letter("s"), "S was already guessed");
    for (const auto& [typed, shown] : {std::pair("ecole", "ÉCOLE"), {"côte", "CÔTE"}, {"côté", "CÔTÉ"}}) {
        EXPECT_EQ(shipped.deal_hangman({.secrets = {typed}, .language = "fr"}, {}).revealed(), shown);
    }
}

TEST_F(HangmanSessionTest, ASecretGoesWithOneInteractiveKeeperOnly) {
    EXPECT_THAT(error_of<UsageError>(
                    [&] { dealer.deal_hangman({.secrets = {"cat"}}, {.keeper = PlayerKind::clever}); }),
                HasSubstr("--keeper clever"));
    EXPECT_THAT(error_of<UsageError>([&] {
                    dealer.deal_hangman({.secrets = {"cat", "dog"}}, {});
                }),
                HasSubstr("one word"));
}

}  // namespace
}  // namespace inkling::app
