#include "inkling/app/history/statistics.h"

#include <array>

#include "inkling/app/history/carried.h"
#include "inkling/app/system/files.h"
#include "inkling/core/base/rng.h"
#include "player.h"
#include "surroundings.h"

namespace inkling::app {
namespace {

class StatisticsTest : public Player {
protected:
    void save(std::initializer_list<GameRecord> games) {
        for (const GameRecord& game : games) {
            history.save(game);
        }
    }
    void win_days(std::initializer_list<int> days) {
        for (const int day : days) {
            history.save(puzzle_game(day, "PAUSE"));
        }
    }
    // The current streak and the longest.
    std::pair<int, int> streaks_on(int day) {
        const Statistics found = statistics(history, {}, {}, puzzle_date(day));
        return {found.current_streak, found.max_streak};
    }
};

TEST_F(StatisticsTest, BeginAtZeroWithABarForEachUsualTurn) {
    EXPECT_EQ(figures(), Statistics{.distribution = std::vector<int>(6)});
    EXPECT_THAT(statistics(history, {.boards = 8}, {}, {}).distribution, SizeIs(13));
    EXPECT_EQ(figures().win_percent(), 0);
    EXPECT_EQ((Statistics{.played = 3, .won = 2}.win_percent()), 67);
}

TEST_F(StatisticsTest, CountFinishedGamesOfOneKindOrBoth) {
    save({puzzle_game(235, "SABRE (hint) PAUSE"), puzzle_game(234, "(give-up)"), puzzle_game(236, "SABRE"),
          practice_game("a", "PAUSE"), practice_game("b", "SABRE SABRE SABRE SABRE SABRE SABRE"),
          practice_game("c", "SABRE SABRE SABRE SABRE SABRE PAUSE")});
    EXPECT_EQ(figures(), (Statistics{5, 3, 1, 1, {1, 1, 0, 0, 0, 1}}));
    EXPECT_EQ(statistics(history, {}, GameKind::numbered, dealer.today()),
              (Statistics{2, 1, 1, 1, {0, 1, 0, 0, 0, 0}}));
    EXPECT_EQ(statistics(history, {}, GameKind::practice, dealer.today()),
              (Statistics{3, 2, 0, 0, {1, 0, 0, 0, 0, 1}}));
}

TEST_F(StatisticsTest, KeepScopesApart) {
    win_days({1});
    EXPECT_EQ(figures().played, 1);
    for (const StatisticsScope& other :
         {StatisticsScope{.list_id = {"es"}}, StatisticsScope{.list_id = {"en", "mine.txt"}},
          StatisticsScope{.length = 6}, StatisticsScope{.boards = 2}}) {
        EXPECT_EQ(statistics(history, other, {}, {}).played, 0);
    }
}

TEST_F(StatisticsTest, LeaveOutGamesThatAreNotCountable) {
    const std::vector<std::pair<GameRequest, bool>> cases = {
        {{.kind = GameKind::custom, .secrets = {"pause"}}, false},
        {{.kind = GameKind::adversary, .turns = 6}, false},
        {{.kind = GameKind::practice, .show_answer = true}, false},
        {{.kind = GameKind::practice, .turns = 7}, false},
        {{.number = kToday + 1}, false},
        {{.kind = GameKind::practice, .turns = 3}, true},
        {{.difficulty = Difficulty::ultra, .any_guess = true}, true}};
    for (const auto& [request, counted] : cases) {
        const int before = figures().played;
        Session session = dealer.deal(request);
        session.give_up();
        EXPECT_EQ(countable(session.record()), counted) << session.record();
        EXPECT_EQ(figures().played - before, counted ? 1 : 0) << session.record();
    }
}

TEST_F(StatisticsTest, CountOnlyAPuzzlesEarliestFinish) {
    save({puzzle_game(5, "PAUSE", 2), puzzle_game(5, "(give-up)", 1), puzzle_game(5, "PAUSE", -1)});
    EXPECT_EQ(figures(), (Statistics{1, 0, 0, 0, std::vector<int>(6)}));
}

TEST_F(StatisticsTest, APuzzleFirstFinishedWithItsAnswerShownCountsForNothing) {
    win(dealer.deal({.show_answer = true}));
    now += 1min;
    win(dealer.deal({.replay = true}));
    EXPECT_EQ(history.game_count(), 2);
    EXPECT_EQ(figures().played, 0);
}

TEST_F(StatisticsTest, SettingTheClockBackDoesNotUndoALoss) {
    dealer.deal({}).give_up();
    now -= 1h;
    win(dealer.deal({.replay = true}));
    EXPECT_EQ(figures(), (Statistics{1, 0, 0, 0, std::vector<int>(6)}));
}

TEST_F(StatisticsTest, CountCopiesOfAGameOnce) {
    save({practice_game("a", "SABRE PAUSE", 2), practice_game("a", "SABRE EARTH PAUSE", 1)});
    EXPECT_EQ(history.game_count(), 2);
    EXPECT_EQ(figures(), (Statistics{1, 1, 0, 0, {0, 0, 1, 0, 0, 0}}));
}

TEST_F(StatisticsTest, AnEarlierFinishThatArrivesLaterTakesThePlaceOfAWin) {
    win_days({1, 2, 3});
    GameRecord loss = puzzle_game(2, "SABRE (give-up)");
    loss.id = "imported";
    loss.played_at -= 1h;
    history.save(loss);
    const PlayerRecord record = player_record(history, {}, GameKind::numbered, puzzle_date(3));
    EXPECT_EQ(record.statistics, (Statistics{3, 2, 1, 1, {2, 0, 0, 0, 0, 0}}));
    EXPECT_THAT(record.openers, ElementsAre(Opener{Word("PAUSE"), 2, 1.0}, Opener{Word("SABRE"), 1, {}}));
}

// Statistics count most games unseen, and `counted_finishes` looks at each.
TEST_F(StatisticsTest, AgreeWithTheFinishesOneByOneInWhateverOrderCopiesArrive) {
    const std::array endings{"PAUSE", "SABRE PAUSE", "EARTH SABRE PAUSE", "SABRE (give-up)", "CRANE"};
    Rng rng(7);
    const auto below = [&](size_t limit) { return static_cast<int>(rng.next() % limit); };
    for (int step = 0; step < 60; ++step) {
        const char* moves = endings.at(below(endings.size()));
        GameRecord game = below(2) == 0 ? practice_game(std::to_string(below(12)), moves)
                                        : puzzle_game(5 + below(8), moves, below(3) - 1);
        game.played_at += std::chrono::minutes(below(100));
        game.answer_shown = below(12) == 0;
        history.save(game);
        std::vector<int> wins(6);
        const std::vector<Finish> finishes = counted_finishes(history, {});
        for (const Finish& finish : finishes) {
            wins.at(finish.guesses - 1) += finish.won ? 1 : 0;
        }
        const Statistics counted = figures();
        ASSERT_EQ(counted.played, std::ssize(finishes)) << game;
        ASSERT_EQ(counted.distribution, wins) << game;
    }
}

TEST_F(StatisticsTest, AHistoryOfTheFirstReleaseHasItsOpeners) {
    scratch.write("old/history.sqlite3", read_file(INKLING_SOURCE_DIR "/tests/fixtures/history-1.sqlite3"));
    History old(scratch.path() / "old");
    EXPECT_THAT(player_record(old, {}, GameKind::numbered, {}).openers,
                ElementsAre(Opener{Word("SABRE"), 2, 3.0}, Opener{Word("CRANE"), 1, 1.0}));
    EXPECT_THAT(player_record(old, {}, GameKind::practice, {}).openers,
                ElementsAre(Opener{Word("SABRE"), 1, 2.0}));
}

TEST_F(StatisticsTest, GiveTheAverageAndTheOpenersByUse) {
    save({practice_game("a", "(hint) (hint) SABRE PAUSE"), practice_game("b", "SABRE EARTH PAUSE"),
          practice_game("c", "SABRE (give-up)"), practice_game("d", "EARTH SABRE CAUSE PAUSE"),
          practice_game("e", "(give-up)"), puzzle_game(3, "CRANE PAUSE")});
    const PlayerRecord record = player_record(history, {}, GameKind::practice, {});
    EXPECT_EQ(record.statistics.average(), 3.0);
    EXPECT_EQ(record.statistics.fewest_guesses(), 2);
    EXPECT_THAT(record.openers, ElementsAre(Opener{Word("SABRE"), 3, 2.5}, Opener{Word("EARTH"), 1, 4.0}));
    EXPECT_EQ(Statistics().average(), std::nullopt);
}

TEST_F(StatisticsTest, KeepTheRecordAgainstTheAdversaryApart) {
    for (const int misses : {3, 11, 20}) {
        GameRecord game = practice_game(std::to_string(misses), "PAUSE");
        game.kind = GameKind::adversary;
        game.rules = {.turns = 20, .adversary = true};
        game.moves.assign(misses, {.guess = Word("SABRE")});
        if (misses < 20) {
            game.moves.push_back({.guess = Word("PAUSE")});
        }
        history.save(game);
    }
    const Statistics record = statistics(history, {}, GameKind::adversary, {});
    EXPECT_EQ(record, (Statistics{3, 2, 0, 0, {0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1}}));
    EXPECT_EQ(record.fewest_guesses(), 4);
    EXPECT_EQ(record.average(), 8.0);
    EXPECT_EQ(figures().played, 0);
}

TEST_F(StatisticsTest, ListTheScopesThatHaveAFinishedGame) {
    GameRecord own = practice_game("own", "PAUSE");
    own.list_id = {"en", "caf\xE9.txt"};
    GameRecord unfinished = practice_game("unfinished", "SABRE");
    unfinished.list_id = {"fr"};
    save({own, unfinished, puzzle_game(1, "PAUSE"), puzzle_game(2, "PAUSE")});
    dealer.deal({.kind = GameKind::practice, .boards = 2}).give_up();
    EXPECT_THAT(played_scopes(history),
                ElementsAre(StatisticsScope(), StatisticsScope{.boards = 2}, own.scope()));
}

TEST_F(StatisticsTest, CoverTheLongestWordsOfAListThatKeepsItsColumn) {
    GameRecord game = practice_game("long", "CHARACTERISTICS");
    game.list_id.list = "terms.csv";
    game.sources.column = "Term";
    game.rules.length = kMaxOwnLength;
    game.secrets = {Word("CHARACTERISTICS")};
    history.save(game);
    EXPECT_THAT(all_games(history), ElementsAre(game));
    EXPECT_THAT(played_scopes(history), ElementsAre(game.scope()));
    history.update_dealt(game.list_id, game.secrets, {});
    EXPECT_EQ(history.dealt(game.list_id), game.secrets);
}

TEST_F(StatisticsTest, APuzzlesResultHasTheGuessesOfItsEarliestFinish) {
    save({puzzle_game(1, "SABRE (hint) PAUSE"), puzzle_game(1, "PAUSE", 1), puzzle_game(2, "SABRE")});
    EXPECT_EQ(history.puzzle_results({}, 0, 9),
              (std::map<int, PuzzleResult>{{1, {Outcome::won, 2}}, {2, {Outcome::playing, 1}}}));
}

class CarriedStreak : public StatisticsTest {
protected:
    void bring_on_day_10(bool alive = true) {
        carry_statistics(history, {.played = 50,
                                   .won = 45,
                                   .current_streak = 20,
                                   .max_streak = 21,
                                   .distribution = {0, 5, 10, 20, 5, 5},
                                   .brought = puzzle_date(10),
                                   .streak_alive = alive});
    }
};

TEST_F(CarriedStreak, ItsGamesJoinOnlyTheEnglishPuzzles) {
    bring_on_day_10();
    save({puzzle_game(2, "PAUSE"), practice_game("a", "PAUSE")});
    const Date day = puzzle_date(10);
    EXPECT_EQ(statistics(history, {}, GameKind::numbered, day),
              (Statistics{51, 46, 20, 21, {1, 5, 10, 20, 5, 5}, 50}));
    EXPECT_EQ(statistics(history, {}, {}, day).played, 52);
    EXPECT_EQ(statistics(history, {}, GameKind::practice, day), (Statistics{1, 1, 0, 0, {1, 0, 0, 0, 0, 0}}));
    EXPECT_EQ(statistics(history, {.length = 6}, {}, day).played, 0);
}

TEST_F(CarriedStreak, WaitsUntilTheEndOfTheNextDay) {
    bring_on_day_10();
    EXPECT_EQ(streaks_on(11), std::pair(20, 21));
    EXPECT_EQ(streaks_on(12), std::pair(0, 21));
    win_days({12});
    EXPECT_EQ(streaks_on(12), std::pair(1, 21));
}

TEST_F(CarriedStreak, GoesOnFromTheNextDay) {
    bring_on_day_10();
    win_days({11, 12});
    EXPECT_EQ(streaks_on(13), std::pair(22, 22));
    EXPECT_EQ(streaks_on(14), std::pair(0, 22));
}

TEST_F(CarriedStreak, CountsNoEarlierDayTwice) {
    win_days({8, 9, 10, 11});
    bring_on_day_10();
    EXPECT_EQ(streaks_on(11), std::pair(22, 22));
}

TEST_F(CarriedStreak, EndsWithALoss) {
    bring_on_day_10();
    save({puzzle_game(10, "PAUSE"), puzzle_game(11, "(give-up)")});
    EXPECT_EQ(streaks_on(11), std::pair(0, 21));
}

TEST_F(CarriedStreak, DoesNotGoOnIfItHadEnded) {
    bring_on_day_10(false);
    win_days({10});
    EXPECT_EQ(streaks_on(10), std::pair(1, 21));
}

TEST_F(StatisticsTest, AStreakLastsUntilAWholeDayIsMissed) {
    win_days({1, 2, 3, 5, 6});
    EXPECT_EQ(streaks_on(6), std::pair(2, 3));
    EXPECT_EQ(streaks_on(7), std::pair(2, 3));
    EXPECT_EQ(streaks_on(8), std::pair(0, 3));
}

TEST_F(StatisticsTest, LosingTodayEndsAStreakButBeginningItDoesNot) {
    win_days({1, 2});
    history.save(puzzle_game(3, "SABRE"));
    EXPECT_EQ(streaks_on(3), std::pair(2, 2));
    history.save(puzzle_game(3, "SABRE (give-up)"));
    EXPECT_EQ(streaks_on(3), std::pair(0, 2));
    win_days({4});
    EXPECT_EQ(streaks_on(4), std::pair(1, 2));
}

TEST_F(StatisticsTest, ArchiveGamesNeitherExtendNorBreakAStreak) {
    win_days({2, 4, 5});
    save({puzzle_game(3, "PAUSE", 2), puzzle_game(1, "(give-up)", 4), puzzle_game(4, "(give-up)", 1)});
    EXPECT_EQ(streaks_on(5), std::pair(2, 2));
}

TEST_F(StatisticsTest, AStreakSurvivesAJourneyBackOverTheDateLine) {
    win_days({4, 5, 6});
    EXPECT_EQ(streaks_on(5), std::pair(3, 3));
    EXPECT_EQ(streaks_on(2), std::pair(0, 3));
}

TEST_F(StatisticsTest, AFinishAfterMidnightCounts) {
    win_days({kToday - 1});
    now = at_hour(kToday, 23h + 59min);
    play(dealer.deal({}), {"sabre"});
    now += 10min;
    win(dealer.deal({.number = kToday}));
    EXPECT_EQ(streaks_on(kToday + 1), std::pair(2, 2));
}

TEST_F(StatisticsTest, AStreakRunsThroughTheNightThatClocksGoForward) {
    SKIP_ON_WINDOWS(kNoOwnTimeZone);
    const Variable zone("TZ", "EST5EDT,M3.2.0,M11.1.0");
    // Half past midnight in New York, on 12, 13 and 14 March 2022.
    for (const Instant time : {noon(266) - 390min, noon(267) - 390min, noon(268) - 450min}) {
        now = time;
        win(dealer.deal({}));
    }
    EXPECT_EQ(dealer.todays_number(), 268);
    EXPECT_EQ(figures().current_streak, 3);
}

}  // namespace
}  // namespace inkling::app
