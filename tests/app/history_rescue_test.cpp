// Snapshots, and what comes back after damage.

#include <thread>

#include "stored.h"
#include "surroundings.h"

namespace inkling::app {
namespace {

namespace fs = std::filesystem;
using testing::Contains;

class HistoryRescue : public Stored {
protected:
    const Variable zone{"TZ", "UTC"};

    void play_on(int day) {
        History(folder, [day] { return noon(day); }).save(practice_game(std::to_string(day), "PAUSE", day));
    }

    [[nodiscard]] std::vector<std::string> snapshot_names() const {
        std::vector<std::string> names;
        for (const fs::path& snapshot : files_in(snapshots)) {
            names.push_back(path_text(snapshot.filename()));
        }
        return names;
    }

    // With no snapshot to help.
    void expect_all_after_flip(std::string bytes, size_t at, int bit, const std::vector<GameRecord>& games) {
        SCOPED_TRACE(fmt::format("bit {} of byte {}", bit, at));
        bytes.at(at) = static_cast<char>(bytes.at(at) ^ (1 << bit));
        fs::remove_all(folder);
        scratch.write(file, bytes);
        History history(folder);
        history.update_settings({{"theme", "dark"}});
        EXPECT_TRUE(history.saving());
        EXPECT_TRUE(all_games(history) == games);
    }

    std::vector<GameRecord> stored_games() {
        History history(folder);
        return all_games(history);
    }
};

TEST_F(HistoryRescue, OneFlippedBitInTheHeaderOrARootPageCostsNoGame) {
    // With few games the root page holds the rows themselves.
    for (const int count : {3, 60}) {
        fs::remove_all(folder);
        store_games(count);
        const auto games = stored_games();
        const std::string sound = read_file(file);
        for (const size_t at : {3,  16, 17, 18, 19, 20,  21,  31,   35,   39,   47,  55,
                                59, 60, 63, 68, 71, 100, 104, 4096, 4100, 4105, 4107}) {
            expect_all_after_flip(sound, at, count == 3 ? 1 : 4, games);
        }
    }
}

TEST_F(HistoryRescue, EveryFieldOfEitherSchemaIsRescued) {
    for (const std::string& bytes : {read_file(fixture("history-1.sqlite3")), second_schema_sample()}) {
        fs::remove_all(folder);
        scratch.write(file, bytes);
        const auto games = stored_games();
        ASSERT_THAT(games, SizeIs(14));
        expect_all_after_flip(bytes, 3, 0, games);
    }
}

TEST_F(HistoryRescue, ARowLongerThanAPageIsRescuedWhole) {
    for (const size_t size : {3900, 4000, 5000, 9000, 16384}) {
        GameRecord game = practice_game(std::to_string(size), "(hint)");
        game.hint_log = std::string(size - 1, 'x') + "!";
        History(folder).save(game);
    }
    expect_all_after_flip(read_file(file), 3, 0, stored_games());
}

TEST_F(HistoryRescue, MovesInTheLogOfADamagedFileAreRescued) {
    store_games(3);
    {
        sql::Database crashed(file, sql::Database::Mode::read_write);
        crashed.script("PRAGMA journal_mode = WAL");
        merge_game(crashed, practice_game("a", "SABRE"));
    }
    overwrite(0, "junk");
    EXPECT_THAT(stored_games(), AllOf(SizeIs(4), Contains(practice_game("a", "SABRE"))));
}

TEST_F(HistoryRescue, ARescueThatDoesNotFitOnTheDiskIsTriedAgain) {
    store_games(3);
    overwrite(0, "junk");
    const auto before = files();
    {
        const FullDisk full;
        EXPECT_FALSE(History(folder).saving());
    }
    EXPECT_EQ(files(), before);
    EXPECT_EQ(History(folder).game_count(), 3);
}

TEST_F(HistoryRescue, ASnapshotIsTakenOnEachDayOfPlayAndThreeAreKept) {
    for (const int day : {0, 1, 1, 3, 4}) {
        play_on(day);
    }
    EXPECT_THAT(snapshot_names(),
                ElementsAre("0002_2021-06-20_2-games.sqlite3", "0003_2021-06-22_3-games.sqlite3",
                            "0004_2021-06-23_4-games.sqlite3"));
    scratch.write(file, read_file(files_in(snapshots).front()));
    EXPECT_EQ(History(folder).game_count(), 2);
}

TEST_F(HistoryRescue, AClockThatWasOnceWrongNeitherStopsNorPinsSnapshots) {
    for (const int day : {3000, 1, 2, 3}) {
        play_on(day);
    }
    EXPECT_THAT(snapshot_names(), AllOf(SizeIs(3), testing::Each(HasSubstr("2021-06"))));
}

TEST_F(HistoryRescue, AnEmptiedHistoryDoesNotPushOutTheFullestSnapshot) {
    store_games(60);
    play_on(0);
    fs::remove(file);
    for (int day = 1; day < 6; ++day) {
        play_on(day);
    }
    EXPECT_THAT(snapshot_names(), AllOf(SizeIs(4), Contains("0001_2021-06-19_61-games.sqlite3")));
}

TEST_F(HistoryRescue, SnapshotsAreMergedWithWhatIsRescued) {
    store_games(60);
    History(folder).update_settings({{"theme", "dark"}});
    History(folder).update_dealt({}, test::words({"PAUSE", "CAT"}), {});
    play_on(0);
    connect().script("PRAGMA secure_delete = ON; DELETE FROM games WHERE number < 30");
    History(folder, [] { return noon(0); }).save(practice_game("since", "SABRE"));
    overwrite(0, "junk");
    History history(folder);
    EXPECT_THAT(all_games(history), AllOf(SizeIs(62), Contains(practice_game("since", "SABRE"))));
    EXPECT_THAT(history.settings(), ElementsAre(testing::Pair("theme", "dark")));
    EXPECT_EQ(history.dealt({}), test::words({"PAUSE", "CAT"}));
}

TEST_F(HistoryRescue, AFileCutToNothingComesBackFromItsSnapshot) {
    play_on(0);
    scratch.write(file, "");
    History history(folder);
    EXPECT_EQ(history.game_count(), 1);
    EXPECT_THAT(history.take_warnings(), Contains(HasSubstr("is empty")));
}

TEST_F(HistoryRescue, ALongHistorysSnapshotFindsDamageThatRaisesNoError) {
    store_games(3000);
    ASSERT_FALSE(DatabaseFile(folder).small());
    play_on(0);
    ASSERT_THAT(snapshot_names(), ElementsAre(HasSubstr("3001-games")));
    // The row no longer matches its index.
    overwrite(static_cast<std::int64_t>(read_file(file).find("1500-0numbered")), "X");
    play_on(1);
    EXPECT_THAT(snapshot_names(), ElementsAre(HasSubstr("3001-games")));

    History history(folder, [] { return noon(2); });
    for (int move = 0; move < 5000 && !history.database().found_damage(); ++move) {
        history.save(practice_game("a", "SABRE"));
        std::this_thread::sleep_for(5ms);
    }
    EXPECT_THAT(history.take_warnings(), Contains(HasSubstr("damaged-1")));
    EXPECT_THAT(history.puzzle_games({}, 1500), Contains(puzzle_game(1500, "SABRE PAUSE")));
}

}  // namespace
}  // namespace inkling::app
