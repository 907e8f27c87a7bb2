#include "inkling/app/play/helper_session.h"

#include <gmock/gmock.h>

#include "inkling/core/base/error.h"
#include "player.h"

namespace inkling::app {
namespace {

class Helper : public Player {
protected:
    using Stage = HelperStatus::Stage;

    [[nodiscard]] std::string board() const {
        std::string text;
        for (const Clue& row : helper.rows()) {
            text += (text.empty() ? "" : " ") + row.guess.text() + ":" + row.marks.text();
        }
        return text;
    }
    void enter(std::string_view word, std::string_view marks = "") {
        ASSERT_EQ(helper.add(word), std::nullopt);
        for (int place = 0; place < std::ssize(marks); ++place) {
            for (size_t steps = std::string_view("-YG").find(marks[place]); steps > 0; --steps) {
                ASSERT_EQ(helper.step({helper.rows_used() - 1, place}), std::nullopt);
            }
        }
    }
    [[nodiscard]] HelperStatus status() const { return helper.status(CoachKind::everyday); }

    HelperSession helper{scratch.path(), {.turns = 3}};
};

TEST_F(Helper, TakesAnyLettersAndStepsATileRound) {
    enter("zzxqj");
    for (const std::string_view marks : {"-----", "-Y---", "-G---", "-----"}) {
        EXPECT_EQ(board(), "ZZXQJ:" + std::string(marks));
        helper.step({0, 1});
    }
    helper.take_back();
    EXPECT_EQ(board(), "");
}

TEST_F(Helper, NamesWhatItRefuses) {
    EXPECT_EQ(helper.add("cra"), "Not enough letters: this row has 3 of 5");
    EXPECT_EQ(helper.add("cranes"), "Too many letters");
    EXPECT_EQ(helper.add("cr4ne"), "Letters only");
    EXPECT_EQ(helper.step({-1, 0}), "Type a guess and press Enter, then colour its tiles");
    enter("fizzy");
    EXPECT_EQ(helper.step({0, 5}), "A row has only 5 tiles");
    enter("fizzy");
    enter("fizzy");
    EXPECT_EQ(helper.add("crane"), "Every row is used. Backspace takes one back.");
    EXPECT_EQ(status().stage, Stage::out_of_turns);
}

TEST_F(Helper, CountsTheWordsThatFit) {
    EXPECT_EQ(status().heading, "8 words fit");
    enter("earth", "YG---");
    EXPECT_EQ(status().heading, "2 words fit");
    EXPECT_THAT(status().fitting.at(0).words, testing::UnorderedElementsAre(Word("PAUSE"), Word("CAUSE")));
}

TEST_F(Helper, PointsAtMarksThatClash) {
    enter("night", "G----");
    enter("north");
    EXPECT_EQ(status().stage, Stage::clash);
    EXPECT_THAT(status().clashing, testing::IsSupersetOf({TilePlace{0, 0}, TilePlace{1, 0}}));
}

TEST_F(Helper, SaysWhenNoWordFits) {
    enter("zzxqj", "GG---");
    EXPECT_EQ(status().stage, Stage::no_word);
    EXPECT_TRUE(status().clashing.empty());
}

TEST_F(Helper, SendsThePlayerFromTheExactCoachToTheEverydayOne) {
    enter("sabrx", "GGGG-");
    EXPECT_EQ(status().heading, "1 word fits");
    EXPECT_THAT(helper.status(CoachKind::exact).details.at(0),
                testing::EndsWith("The everyday coach knows them."));
}

TEST_F(Helper, AGreenRowIsTheSecretAndEndsTheGameThere) {
    helper.note_suggestion(Word("CAUSE"));
    enter("cause", "-GGGG");
    helper.note_suggestion(Word("THOSE"));
    enter("pause", "-GGGG");
    enter("fizzy");
    helper.step({1, 0});
    helper.step({1, 0});
    EXPECT_EQ(status().stage, Stage::solved);
    const CoachedGame game = helper.coached(CoachKind::exact);
    EXPECT_EQ(game.secrets, std::vector{Word("PAUSE")});
    EXPECT_EQ(game.boards.at(0).size(), 2);
    EXPECT_EQ(game.hinted_rows, std::vector{0});
    helper.take_back();
    EXPECT_EQ(helper.add("crane"), "The word is found. Backspace takes a row back.");
}

TEST_F(Helper, PastedColoursSkipOtherTextAndWaitForTheirWords) {
    enter("earth");
    EXPECT_EQ(
        helper.paste("Sam 🟩: Wordle 1,234 3/6*\r\n\r\n🟨🟩⬛️⬛️⬜\r\n> ⬜🟧🟧🟧🟧 so "
                     "close\n🟩🟩🟩🟩🟩"),
        std::nullopt);
    EXPECT_EQ(board(), "EARTH:YG---");
    enter("causs");
    helper.take_back();
    enter("cause");
    enter("pause");
    EXPECT_EQ(board(), "EARTH:YG--- CAUSE:-GGGG PAUSE:GGGGG");
    helper.clear();
    enter("earth");
    EXPECT_EQ(board(), "EARTH:-----");
}

TEST_F(Helper, APasteThatDoesNotMatchChangesNothing) {
    enter("earth", "YG---");
    enter("cause");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"Wordle 1,234 3/6", "no coloured squares"},
             {"⬛⬛⬛⬛⬛\n🟩🟩🟩🟩", "Row 2 of the result has 4 squares"},
             {"🟩🟩🟩🟩🟩", "only 1 row, but you have typed 2"},
             {"🟩🟩🟩🟩🟩 4\n🟩🟩🟩🟩🟩 7", "go on after a win"},
             {"⬛⬛⬛⬛⬛ ⬛⬛⬛⬛⬛ ⬛⬛⬛⬛⬛ ⬛⬛⬛⬛⬛", "4 rows, but the board has only 3"}}) {
        EXPECT_THAT(helper.paste(text).value_or(""), testing::HasSubstr(cause));
        EXPECT_EQ(board(), "EARTH:YG--- CAUSE:-----");
        EXPECT_EQ(helper.pasted(0), std::nullopt);
    }
}

TEST_F(Helper, TakesItsLengthFromAListWithoutFiveLetterWords) {
    scratch.write("pets.txt", "cat\ndog\n");
    const std::filesystem::path pets = scratch.path() / "pets.txt";
    EXPECT_EQ(HelperSession(scratch.path(), {.words = pets}).rules().length, 3);
    EXPECT_THROW(HelperSession(scratch.path(), {.length = 5, .words = pets}), Error);
}

}  // namespace
}  // namespace inkling::app
