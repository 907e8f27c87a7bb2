#include "inkling/app/history/friends.h"

#include "inkling/app/history/arrival.h"
#include "inkling/app/history/carried.h"
#include "inkling/app/history/league.h"
#include "inkling/app/wording/elsewhere.h"
#include "inkling/app/wording/result_text.h"
#include "sample_history.h"
#include "stored.h"
#include "surroundings.h"

namespace inkling::app {
namespace {

// 0 guesses for a loss.
SharedResult shared(const std::string& player, int number, int guesses,
                    SharedGame game = SharedGame::wordle) {
    SharedResult result{.player = player, .puzzle = {number, game}, .guesses = guesses};
    result.rows.assign(guesses > 0 ? guesses : kWordleTurns, "-Y---");
    result.rows.back() = guesses > 0 ? "GGGGG" : "GGGG-";
    return result;
}

class Friends : public Stored {
protected:
    ResultCounts add(const std::vector<SharedResult>& results) {
        const ResultCounts foreseen = count_new_results(history, results);
        const ResultCounts counts = add_results(history, results);
        EXPECT_EQ(foreseen, counts);
        return counts;
    }

    void bring_everything() {
        add(everything);
        add({shared("Old", 103, 2)});
        rename_player(history, "Old", "Ada");
        everything.push_back(shared("Ada", 103, 2));
        carry_statistics(history, figures);
        history.update_settings(
            {{"appearance", "dark"}, {"sound", "true"}, {"recent_list_0", "/home/list.txt"}});
    }

    void expect_everything_in(History& other) {
        EXPECT_EQ(shared_results(other), everything);
        EXPECT_EQ(carried_statistics(other), figures);
        EXPECT_EQ(add_results(other, std::vector{shared("Old", 103, 2)}).unchanged, 1);
    }

    std::vector<SharedResult> everything{
        shared("Ada", 100, 3),
        shared("", 100, 0),
        shared("x'); DROP TABLE games;-- \"\\\x1b[2J", 101, 1),
        {"Bo", {102, SharedGame::inkling, "fr", true, 4, 2}, 0, 9, true, 2, {"GGGG", "-Y--"}, {5, 0}}};
    const CarriedStatistics figures{40, 39, 3, 8, {1, 1, 10, 15, 9, 3}, puzzle_date(100), true};
    History history{folder};
    test::Scratch outside;
    const std::filesystem::path out = outside.path() / "out.json";
};

TEST_F(Friends, APersonHasOneResultForAPuzzle) {
    const std::vector results{shared("Ada", 5, 3), shared("Ada", 5, 3), shared("Ada", 5, 2),
                              shared("Ada", 5, 4, SharedGame::inkling), shared("Bo", 5, 0)};
    EXPECT_EQ(add(results), (ResultCounts{3, 1, 1}));
    EXPECT_EQ(add(results), (ResultCounts{0, 4, 1}));
    EXPECT_THAT(shared_results(history), ElementsAre(results[0], results[3], results[4]));
    EXPECT_THAT(friend_records(history),
                ElementsAre(FriendRecord{"Ada", 2, 2, 7}, FriendRecord{"Bo", 1, 0, 0}));
}

TEST_F(Friends, AFailedImportLeavesNothing) {
    {
        const FullDisk full;
        EXPECT_THAT(error_of([&] { add_results(history, everything); }),
                    HasSubstr("cannot write the history"));
    }
    history.save(practice_game("a", "SABRE"));
    EXPECT_THAT(shared_results(history), IsEmpty());
}

TEST_F(Friends, LaterImportsFollowARenameAndAMerge) {
    const std::vector chat{shared("+1 555", 1, 3), shared("+1 555", 2, 4), shared("Ada", 2, 5),
                           shared("Me", 1, 2)};
    add(chat);
    EXPECT_EQ(rename_player(history, "+1 555", "A"), 0);
    EXPECT_EQ(rename_player(history, "A", "Ada"), 1);
    rename_player(history, "Me", "");
    EXPECT_EQ(add(chat), (ResultCounts{0, 3, 1}));
    add({shared("+1 555", 3, 1), shared("Me", 3, 6)});
    EXPECT_THAT(friend_records(history),
                ElementsAre(FriendRecord{"Ada", 3, 3, 9}, FriendRecord{"", 2, 2, 8}));

    rename_player(history, "Ada", "+1 555");
    add({shared("+1 555", 4, 1), shared("Ada", 5, 1)});
    EXPECT_EQ(friend_records(history).front(), (FriendRecord{"+1 555", 5, 5, 11}));
    EXPECT_THAT(error_of([&] { rename_player(history, "Nobody", "Ada"); }),
                HasSubstr("no friend called \"Nobody\""));
}

TEST_F(Friends, ARemovedFriendLeavesNoTrace) {
    add({shared("Quentin", 1, 3), shared("Bo", 1, 3)});
    rename_player(history, "Quentin", "Quincy");
    EXPECT_EQ(remove_player(history, "Quincy"), 1);
    EXPECT_THAT(shared_results(history), ElementsAre(shared("Bo", 1, 3)));
    EXPECT_EQ(connect().number("SELECT count(*) FROM former_names"), 0);
}

TEST_F(Friends, TheReleasedHistoryTakesThemAndKeepsItsGames) {
    History old(outside.write("history.sqlite3", read_file(fixture("history-1.sqlite3"))).parent_path());
    const Statistics before = statistics(old, {}, {}, puzzle_date(102));
    add_results(old, everything);
    EXPECT_EQ(shared_results(old), everything);
    EXPECT_EQ(statistics(old, {}, {}, puzzle_date(102)), before);
    EXPECT_THAT(all_games(old), testing::UnorderedElementsAreArray(sample_history()));
}

TEST_F(Friends, AnExportCarriesAllAndOverrulesNoChoice) {
    bring_everything();
    export_history(history, out);
    History other(outside.path());
    other.update_settings({{"appearance", "light"}});
    const ImportCounts first = import_history(other, out);
    EXPECT_THAT((std::array{first.results, first.carried, first.settings}), ElementsAre(5, 40, 1));
    const ImportCounts again = import_history(other, out);
    EXPECT_THAT((std::array{again.results, again.carried, again.settings}), ElementsAre(0, 0, 0));
    expect_everything_in(other);
    EXPECT_THAT(other.settings(),
                ElementsAre(testing::Pair("appearance", "light"), testing::Pair("sound", "true")));

    CarriedStatistics later = figures;
    ++later.played;
    later.brought = puzzle_date(101);
    carry_statistics(other, later);
    import_history(other, out);
    EXPECT_EQ(carried_statistics(other), later);
}

TEST_F(Friends, OneFaultyExtraStopsTheWholeImport) {
    bring_everything();
    history.save(practice_game("a", "SABRE"));
    export_history(history, out);
    History other(outside.path());
    const std::vector<std::array<std::string, 3>> faults{
        {R"("guesses":3)", R"("guesses":4)", R"("results", item 1: no game can)"},
        {R"("Bo")", R"("B\no")", "several lines"},
        {R"("Inkling")", R"("Other")", "Wordle or Inkling"},
        {R"("won":39)", R"("won":38)", "add up to 39"},
        {"[1,1,", "[1,", "list of 6"},
        {R"("settings":)", R"("settings":1,"x":)", "must be a list"}};
    for (const auto& [from, to, cause] : faults) {
        std::string text = read_file(out);
        const auto in = outside.write("in.json", text.replace(text.find(from), from.size(), to));
        EXPECT_THAT(error_of([&] { import_history(other, in); }), HasSubstr(cause));
    }
    EXPECT_EQ(other.game_count(), 0);
    EXPECT_THAT(shared_results(other), IsEmpty());
}

TEST_F(Friends, TheyAreRescuedFromADamagedFile) {
    bring_everything();
    const std::string sound = read_file(file);
    ruin("games");
    history.save(practice_game("a", "SABRE"));
    ASSERT_TRUE(history.database().found_damage());
    expect_everything_in(history);

    // Without a header the rows are known by their shape alone.
    History headless(outside.write("history.sqlite3", "junk" + sound.substr(4)).parent_path());
    EXPECT_EQ(shared_results(headless), everything);
    EXPECT_EQ(carried_statistics(headless), figures);
}

TEST_F(Friends, EveryNumberedResultTextOfInklingIsRead) {
    int numbered = 0;
    for (const GameRecord& game : sample_history()) {
        if (!game.replay().over()) {
            continue;
        }
        const FoundResults found =
            find_results("Ada: " + result_text(game, {.dark = true, .high_contrast = true}));
        ASSERT_THAT(found.results, SizeIs(game.number ? 1 : 0)) << game;
        EXPECT_EQ(found.skipped.total(), found.skipped.unnumbered) << game;
        for (const SharedResult& result : found.results) {
            EXPECT_EQ(result.puzzle.number, game.number);
            EXPECT_EQ(result.won(), game.replay().outcome() == Outcome::won);
            ++numbered;
        }
    }
    EXPECT_GT(numbered, 3);
}

TEST_F(Friends, TheLeagueCountsEachDaysBestAndThePlayersOwnPuzzles) {
    // Puzzle 100 was on a Monday.
    add({shared("Ada", 99, 1), shared("Ada", 100, 3), shared("Ada", 100, 5, SharedGame::inkling),
         shared("Bo", 100, 0), shared("Bo", 106, 3), shared("", 100, 1, SharedGame::inkling)});
    history.save(puzzle_game(100, "SABRE PAUSE"));
    history.save(puzzle_game(100, "PAUSE", 1));
    history.save(puzzle_game(101, "SABRE"));
    const League week = league(history, period_around(103, Period::Kind::week));
    EXPECT_THAT(week.ranking,
                ElementsAre(LeaguePlace{1, 5, {"", 1, 1, 2}}, LeaguePlace{2, 4, {"Bo", 2, 1, 3}},
                            LeaguePlace{2, 4, {"Ada", 2, 2, 8}}));
    std::vector<std::string> rows;
    for (const PuzzleResults& results : week.puzzles) {
        rows.push_back(fmt::format("{}: {} of {}", puzzle_label(results.front().puzzle),
                                   player_label(results.front().player), results.size()));
    }
    EXPECT_THAT(rows, ElementsAre("Wordle 106: Bo of 1", "Wordle 100: Ada of 2", "Inkling 100: You of 2"));
}

TEST_F(Friends, PeriodsStepOverEmptyOnesAndStopAtToday) {
    using Kind = Period::Kind;
    const Date today = puzzle_date(150);
    EXPECT_EQ(latest_period(history, Kind::week, today), std::nullopt);
    add({shared("Ada", 0, 3), shared("Ada", 101, 3), shared("Ada", 9000, 3)});
    const Period latest{Kind::week, 100, 106};
    EXPECT_EQ(latest_period(history, Kind::week, today), latest);
    EXPECT_EQ(latest_period(history, Kind::month, today), (Period{Kind::month, 74, 103}));
    EXPECT_EQ(period_before(history, latest), (Period{Kind::week, -5, 1}));
    EXPECT_EQ(period_before(history, {Kind::week, -5, 1}), std::nullopt);
    EXPECT_EQ(period_after(history, latest, today), (Period{Kind::week, 149, 155}));
}

TEST_F(Friends, OnlyAnExportMayBeHuge) {
    std::filesystem::resize_file(outside.write(out, std::string(size_t{1} << 19, ',')), kMaxFileBytes + 1);
    EXPECT_THAT(error_of([&] { read_arrival(history, out, {}); }), HasSubstr("the limit is 64 MiB"));
    EXPECT_THAT(error_of([] { arrival_in(std::string(kMaxFileBytes + 1, 'x'), "paste", {}); }),
                HasSubstr("64 MiB"));
}

}  // namespace
}  // namespace inkling::app
