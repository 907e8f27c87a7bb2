#include "inkling/app/history/history.h"

#include <latch>
#include <set>
#include <thread>

#include "inkling/core/base/rng.h"
#include "stored.h"

namespace inkling::app {
namespace {

using StoreTest = Stored;

TEST_F(StoreTest, CreatesItsFolderAndOneFile) {
    Store(folder / "new" / "deeper").save(practice_game("a", "SABRE"));
    EXPECT_TRUE(exists(folder / "new" / "deeper" / "history.sqlite3"));
    std::filesystem::remove_all(folder / "new");

    EXPECT_THAT(Store(folder).take_warnings(), IsEmpty());
    EXPECT_THAT(files(), ElementsAre(testing::Key("history.sqlite3")));
    EXPECT_EQ(connect().number("PRAGMA user_version"), 1);
}

TEST_F(StoreTest, KeepsAGameAsReadableText) {
    Store(folder).save(practice_game("a", "SABRE (hint) (give-up)"));
    sql::Database database = connect();
    auto row =
        database.query("SELECT printf('%s|%s|%s|%s|%s', kind, difficulty, secrets, moves, began) FROM games");
    ASSERT_TRUE(row.next());
    EXPECT_EQ(row.text(0), "practice|normal|PAUSE|SABRE (hint) (give-up)|2021-09-27");
}

TEST_F(StoreTest, TakesAnyBytesInNamesAndPaths) {
    const auto odd_folder = folder / "a?b#c%41 \xFF";
    GameRecord game = puzzle_game(100, "SABRE");
    game.world.list = "'; DROP TABLE games; --\xFE";
    game.sources = {"/l\xFF", "/w\xC3", "/g\n\""};
    Store(odd_folder).save(game);
    EXPECT_THAT(Store(odd_folder).puzzle_games(game.scope(), 100), ElementsAre(game));
    EXPECT_TRUE(exists(odd_folder / "history.sqlite3"));
}

TEST_F(StoreTest, DoesNotStoreAGameWithoutAMove) {
    Store store(folder);
    store.save(practice_game("a", ""));
    EXPECT_EQ(store.game_count(), 0);
}

TEST_F(StoreTest, ListsGamesByTheirLastMove) {
    Store store(folder);
    store.save(practice_game("b", "SABRE", 2));
    store.save(practice_game("c", "PAUSE", 3));
    store.save(practice_game("a", "EARTH", 1));
    EXPECT_THAT(all_moves(store), ElementsAre("PAUSE", "SABRE", "EARTH"));
    EXPECT_THAT(store.recent_games(1, 1), ElementsAre(practice_game("b", "SABRE", 2)));
    EXPECT_EQ(store.unfinished_since(noon(1)), practice_game("b", "SABRE", 2));
    EXPECT_EQ(store.unfinished_since(noon(2)), practice_game("b", "SABRE", 2));
    EXPECT_EQ(store.unfinished_since(noon(2) + 1ms), std::nullopt);
}

TEST_F(StoreTest, GivesThePuzzlesOfOneScope) {
    Store store(folder);
    GameRecord spanish = puzzle_game(14, "PAUSE");
    spanish.world.language = "es";
    for (const GameRecord& game :
         {puzzle_game(10, "PAUSE", 2), puzzle_game(10, "(give-up)", 1), puzzle_game(10, "SABRE"),
          puzzle_game(11, "SABRE"), puzzle_game(12, "PAUSE", -1), puzzle_game(13, "PAUSE"), spanish,
          puzzle_game(15, "PAUSE"), puzzle_game(9, "PAUSE")}) {
        store.save(game);
    }
    EXPECT_THAT(
        store.puzzle_games({}, 10),
        ElementsAre(puzzle_game(10, "SABRE"), puzzle_game(10, "(give-up)", 1), puzzle_game(10, "PAUSE", 2)));
    EXPECT_EQ(store.puzzle_outcomes({}, 10, 14),
              (std::map<int, Outcome>{{10, Outcome::lost}, {11, Outcome::playing}, {13, Outcome::won}}));
}

TEST_F(StoreTest, RemembersDealtWordsOldestFirst) {
    Store(folder).update_dealt({}, test::words({"PAUSE", "CAT", "DREAD"}), {});
    Store store(folder);
    store.update_dealt({}, test::words({"PAUSE", "ADDED"}), test::words({"PAUSE", "CAT"}));
    EXPECT_EQ(store.dealt({}), test::words({"DREAD", "PAUSE", "ADDED"}));
    EXPECT_THAT(store.dealt({.list = "mine.txt"}), IsEmpty());
}

TEST_F(StoreTest, UpdatesOnlyTheSettingsGiven) {
    Store(folder).update_settings({{"theme", "dark"}, {"size", "1"}});
    Store(folder).update_settings({{"size", ""}, {"list", "\xFF'"}});
    EXPECT_EQ(Store(folder).settings(),
              (std::map<std::string, std::string>{{"theme", "dark"}, {"size", ""}, {"list", "\xFF'"}}));
}

TEST_F(StoreTest, SkipsARowThatCannotBeUnderstood) {
    Store store(folder);
    store.save(puzzle_game(1, "SABRE"));
    for (const std::string fault :
         {"kind = 'other'", "length = 99", "boards = 0", "turns = 'x'", "number = 1e30", "number = NULL",
          "secrets = ''", "secrets = 'CAT'", "moves = 'sabre'", "moves = 'ABCDEFGHIJKL'", "moves = 'CAT'",
          "moves = 'PAUSE SABRE'", "moves = x'1B5B326A41'", "began = '2022-02-30'", "played_at = 9e18",
          "spellings = ''", "difficulty = ''", "language = '../x'"}) {
        store.save(puzzle_game(2, "SABRE"));
        connect().script("UPDATE games SET " + fault + " WHERE id = '2-0'");
        EXPECT_THAT(all_games(store), ElementsAre(puzzle_game(1, "SABRE"))) << fault;
        EXPECT_EQ(store.unfinished_since({}), puzzle_game(1, "SABRE")) << fault;
        EXPECT_THAT(store.puzzle_outcomes({}, 0, 9), SizeIs(1)) << fault;
        connect().script("DELETE FROM games WHERE id = '2-0'");
    }
}

TEST_F(StoreTest, StatisticsSkipFiguresThatMakeNoSense) {
    Store store(folder);
    for (const std::string fault : {"turns_used = 0", "turns_used = 99", "turns_used = 1.5", "turns = 'x'",
                                    "number = -1", "number = 99999999999", "kind = 'other'"}) {
        store.save(puzzle_game(2, "PAUSE"));
        connect().script("UPDATE games SET " + fault);
        EXPECT_EQ(statistics(store, {}, {}, puzzle_date(2)).played, 0) << fault;
        connect().script("DELETE FROM games");
    }
}

TEST_F(StoreTest, TheLongerContinuationWins) {
    Store store(folder);
    for (const auto* moves : {"SABRE", "SABRE EARTH CAUSE", "SABRE EARTH", "SABRE EARTH CAUSE"}) {
        store.save(practice_game("a", moves));
    }
    EXPECT_THAT(all_moves(store), ElementsAre("SABRE EARTH CAUSE"));
}

TEST_F(StoreTest, AContinuationBringsItsRulesAndSecrets) {
    Store store(folder);
    GameRecord game = practice_game("a", "(hint)");
    store.save(game);
    game.rules.difficulty = Difficulty::ultra;
    game.secrets = {Word("ELEVE")};
    game.spellings = {"ÉLÈVE"};
    game.moves = read_moves("(hint) SABRE");
    store.save(game);
    EXPECT_THAT(all_games(store), ElementsAre(game));
}

TEST_F(StoreTest, AShownAnswerSticksToEveryCopy) {
    Store store(folder);
    store.save(practice_game("a", "SABRE EARTH"));
    store.save(practice_game("a", "SABRE CAUSE"));
    GameRecord shown = practice_game("a", "SABRE");
    shown.answer_shown = true;
    store.save(shown);
    store.save(practice_game("a", "SABRE EARTH PAUSE"));
    store.save(practice_game("a", "THOSE"));
    EXPECT_THAT(all_games(store),
                AllOf(SizeIs(3), testing::Each(testing::Field(&GameRecord::answer_shown, true))));
}

TEST_F(StoreTest, InAnyOrderOnlyCopiesThatNoOtherContinuesAreKept) {
    Store store(folder);
    Rng rng(236);
    std::vector<std::string> expected;
    for (int game = 0; game < 12; ++game) {
        std::set<std::string> copies;
        for (int copy = 0; copy < 8; ++copy) {
            std::string moves = "SABRE";
            for (size_t more = rng.below(4); more > 0; --more) {
                moves += std::array{" (hint)", " EARTH", " ÑANDU"}.at(rng.below(3));
            }
            store.save(practice_game(std::to_string(game), moves));
            copies.insert(moves);
        }
        std::copy_if(
            copies.begin(), copies.end(), std::back_inserter(expected), [&](const std::string& copy) {
                return std::none_of(copies.begin(), copies.end(),
                                    [&](const std::string& other) { return other.starts_with(copy + " "); });
            });
    }
    EXPECT_THAT(all_moves(store), testing::UnorderedElementsAreArray(expected));
}

// Four players open the folder at one moment. Each plays a game of their own, and one that they share.
void play_at_once(const std::filesystem::path& folder) {
    std::latch ready(4);
    std::vector<std::jthread> players;
    for (const auto* id : {"a", "b", "c", "d"}) {
        players.emplace_back([&, id] {
            ready.arrive_and_wait();
            Store store(folder);
            for (const auto* moves : {"SABRE", "SABRE PAUSE"}) {
                store.save(practice_game(id, moves));
                store.save(practice_game("shared", moves));
                EXPECT_TRUE(store.saving());
            }
        });
    }
}

TEST_F(StoreTest, SeveralCreateItAtOnce) {
    for (int round = 0; round < 5; ++round) {
        play_at_once(folder);
        EXPECT_THAT(files(), testing::Not(testing::Contains(testing::Key(HasSubstr("damaged")))));
        Store store(folder);
        EXPECT_THAT(all_moves(store), AllOf(SizeIs(5), testing::Each("SABRE PAUSE")));
        std::filesystem::remove_all(folder);
    }
}

TEST_F(StoreTest, SeveralFindItDamagedAtOnce) {
    for (int round = 0; round < 5; ++round) {
        const std::string junk(5000, 'x');
        scratch.write(file, junk);
        play_at_once(folder);
        EXPECT_EQ(files()["history.sqlite3.damaged-1"], junk);
        EXPECT_FALSE(files().contains("history.sqlite3.damaged-2"));
        EXPECT_EQ(Store(folder).game_count(), 5);
        std::filesystem::remove_all(folder);
    }
}

}  // namespace
}  // namespace inkling::app
