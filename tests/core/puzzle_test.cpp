#include "inkling/core/rules/puzzle.h"

#include <gmock/gmock.h>

#include <set>

#include "inkling/core/base/error.h"
#include "inkling/core/base/rng.h"
#include "support/words.h"

namespace inkling {
namespace {

using testing::ElementsAre;

// "0", "1", "2", ...
std::vector<Word> counting_schedule(int size) {
    std::vector<Word> schedule;
    schedule.reserve(size);
    for (int number = 0; number < size; ++number) {
        schedule.emplace_back(std::to_string(number));
    }
    return schedule;
}

TEST(Rng, IsSplitMix64) {
    Rng rng(0);
    EXPECT_THAT((std::vector{rng.next(), rng.next(), rng.next()}),
                ElementsAre(0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F));
}

TEST(Rng, BoundedDrawsNeverChange) {
    Rng rng(236);
    EXPECT_THAT((std::vector{rng.below(1), rng.below(6), rng.below(2315), rng.below(1000000)}),
                ElementsAre(0, 1, 2028, 835589));
}

TEST(Rng, DrawsEvenlyBelowABoundThatDoesNotDivideItsRange) {
    // Taking the remainder alone would put half of the draws in the lowest third.
    constexpr size_t kThird = size_t{1} << (8 * sizeof(size_t) - 2);
    Rng rng(1);
    int low = 0;
    for (int draw = 0; draw < 3000; ++draw) {
        low += rng.below(3 * kThird) < kThird ? 1 : 0;
    }
    EXPECT_NEAR(low, 1000, 100);
}

TEST(Puzzle, NumbersCountDays) {
    using std::chrono::year;
    EXPECT_EQ(puzzle_number(Date(year{2021} / 6 / 19)), 0);
    EXPECT_EQ(puzzle_number(Date(year{2022} / 2 / 10)), 236);
    EXPECT_EQ(puzzle_number(Date(year{2021} / 6 / 18)), -1);
    EXPECT_EQ(puzzle_date(986), Date(year{2024} / 3 / 1));
}

TEST(Puzzle, TheScheduleCountsFromZeroAndWraps) {
    const auto schedule = counting_schedule(10);
    EXPECT_THAT(puzzle_secrets(schedule, 0, 1, kSpoilerDays), ElementsAre(Word("0")));
    EXPECT_THAT(puzzle_secrets(schedule, 23, 1, kSpoilerDays), ElementsAre(Word("3")));
    EXPECT_THAT(puzzle_secrets(schedule, 2147483647, 1, kSpoilerDays), ElementsAre(Word("7")));
    EXPECT_EQ(upcoming_words(schedule, 8, 2), test::words({"8", "9", "0"}));
    EXPECT_TRUE(upcoming_words({}, 8, 2).empty());
}

TEST(Puzzle, SeveralBoardPuzzlesNeverChange) {
    const auto schedule = counting_schedule(2000);
    EXPECT_EQ(puzzle_secrets(schedule, 236, 2, kSpoilerDays), test::words({"547", "855"}));
    EXPECT_EQ(puzzle_secrets(schedule, 236, 4, kSpoilerDays), test::words({"806", "1541", "1709", "797"}));
    EXPECT_EQ(puzzle_secrets(schedule, 0, 8, kSpoilerDays),
              test::words({"1772", "491", "230", "525", "794", "1042", "308", "1752"}));
}

TEST(Puzzle, SeveralBoardsAreDistinctAndSpoilNoComingDay) {
    const auto schedule = counting_schedule(45);
    for (int number = 0; number < 100; ++number) {
        const auto upcoming = upcoming_words(schedule, number, kSpoilerDays);
        for (const int boards : {2, 4, 8}) {
            std::set<Word> all(upcoming.begin(), upcoming.end());
            const auto secrets = puzzle_secrets(schedule, number, boards, kSpoilerDays);
            all.insert(secrets.begin(), secrets.end());
            ASSERT_EQ(all.size(), 31 + boards) << number;
        }
    }
}

TEST(Puzzle, AShortScheduleStillAvoidsTheWordOfTheDay) {
    EXPECT_THAT(puzzle_secrets(counting_schedule(3), 1, 2, kSpoilerDays),
                testing::UnorderedElementsAre(Word("0"), Word("2")));
    EXPECT_THROW(puzzle_secrets(counting_schedule(2), 1, 2, kSpoilerDays), Error);
    EXPECT_THROW(puzzle_secrets({}, 1, 1, kSpoilerDays), Error);
}

}  // namespace
}  // namespace inkling
