#include "inkling/core/challenge/challenge.h"

#include <gmock/gmock.h>

#include <set>

#include "core/challenge/code_frame.h"
#include "support/errors.h"
#include "support/words.h"

namespace inkling {
namespace {

using testing::HasSubstr;

constexpr std::string_view kTypable = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-.";

Challenge english_challenge(std::string_view secret) {
    const Word word(secret);
    return {"en", {.length = word.size()}, {word}};
}

std::string code_error(const std::string& text) {
    return test::error_of([&] { return read_challenge(text); });
}

std::vector<std::pair<std::string, Challenge>> released_codes() {
    return {
        {"1E46SZ33UCY57SD9D", english_challenge("CRANE")},
        {"1WCRTMQKXV49AW5KX4",
         {"es",
          {.length = 4, .turns = 20, .difficulty = Difficulty::ultra, .any_guess = true},
          test::words({"NIÑO"})}},
        {"1P8WVCSVQP92A48D784Y7G7",
         {"pt-br", {.length = 3, .turns = 7, .boards = 2}, test::words({"SOL", "MAR"})}},
        {"1M8P61YTY38NMGZRRHEJWKBTG98",
         {"x1", {.length = 3, .turns = 1, .difficulty = Difficulty::hard}, test::words({"ΩЖ𐐀"})}},
    };
}

TEST(ChallengeCode, ReleasedCodesNeverChange) {
    for (const auto& [code, challenge] : released_codes()) {
        ASSERT_EQ(challenge_code(challenge), code);
        EXPECT_EQ(read_challenge(code), challenge);
    }
}

TEST(ChallengeCode, CarriesEveryLengthAndNumberOfBoardsInTheCostliestLetters) {
    for (int length = kMinLength; length <= kMaxLength; ++length) {
        for (const int boards : {1, 2, 4, 8}) {
            Challenge challenge{
                "0123456789-0", {.length = length, .turns = length + boards, .boards = boards}, {}};
            for (int board = 0; board < boards; ++board) {
                challenge.secrets.emplace_back(std::u32string(length, U'𐐀' + board));
            }
            EXPECT_EQ(read_challenge(challenge_code(challenge)), challenge);
        }
    }
}

TEST(ChallengeCode, AnyOneWrongOrAddedCharacterIsRefused) {
    for (const auto& [code, challenge] : released_codes()) {
        for (size_t place = 0; place <= code.size(); ++place) {
            for (const char typed : kTypable) {
                const bool beside = (place == 0 || place == code.size()) && (typed == '-' || typed == '.');
                if (!beside) {
                    ASSERT_THAT(code_error(std::string(code).insert(place, 1, typed)),
                                HasSubstr("not a valid"));
                }
                if (place < code.size() && typed != code[place]) {
                    ASSERT_THAT(code_error(std::string(code).replace(place, 1, 1, typed)),
                                HasSubstr("not a valid"));
                }
            }
        }
    }
}

TEST(ChallengeCode, AnySwapDropOrCutIsRefused) {
    for (const auto& [code, challenge] : released_codes()) {
        for (size_t place = 0; place < code.size(); ++place) {
            ASSERT_THAT(code_error(std::string(code).erase(place, 1)), HasSubstr("not a valid"));
            ASSERT_THAT(code_error(code.substr(0, place)), HasSubstr("not a valid"));
            for (size_t other = 0; other < place; ++other) {
                std::string swapped = code;
                std::swap(swapped[place], swapped[other]);
                ASSERT_TRUE(swapped == code || code_error(swapped).find("not a valid") != std::string::npos)
                    << swapped;
            }
        }
    }
}

TEST(ChallengeCode, IsFoundInPastedText) {
    for (const char* text : {
             "1e46sz33ucy57sd9d",
             " 1E46 SZ33 UCY5\n7SD9\u00A0D\t",
             "1 E 4 6 S Z 3 3 U C Y 5 7 S D 9 D",
             "inkling --challenge 1E46SZ33UCY57SD9D",
             "--challenge=1E46SZ33UCY57SD9D",
             "[12:01] Got it in 1 1E46SZ33UCY57SD9D 1 try each, beat that",
             "“1E46SZ33UCY57SD9D”.",
             "试试1E46SZ33UCY57SD9D吧😀",
             "not 1E46SZ33UCY57SD9E, sorry: *1E46SZ33\u200BUCY57SD9D*",
         }) {
        EXPECT_EQ(read_challenge(text), english_challenge("CRANE")) << text;
    }
}

TEST(ChallengeCode, LikeWordsGiveUnlikeCodes) {
    // Were letters masked one by one, each place would show one character per letter that stands there.
    std::vector<std::set<char>> seen(17);
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        const std::string code = challenge_code(english_challenge(std::string("AAAA") + letter));
        ASSERT_EQ(code.size(), seen.size());
        EXPECT_EQ(code.front(), '1');
        EXPECT_EQ(code.find_first_not_of("123456789ABCDEFGHJKMNPQRSTUVWXYZ"), std::string::npos) << code;
        EXPECT_THAT(code, testing::Not(HasSubstr("AAA")));
        for (size_t place = 0; place < code.size(); ++place) {
            seen[place].insert(code[place]);
        }
    }
    for (size_t place = 1; place < seen.size(); ++place) {
        EXPECT_GT(seen[place].size(), 10) << place;
    }
}

TEST(ChallengeCode, ANewerVersionSaysSo) {
    EXPECT_EQ(code_error("try " + frame_text({2, Symbols(20, 7)})),
              "this challenge code needs a newer version of Inkling");
}

TEST(ChallengeCode, AForgedChecksumOpensNoImpossibleGame) {
    int opened = 0;
    const Symbols sound = find_frames("1E46SZ33UCY57SD9D").front().body;
    for (size_t forgery = 0; forgery < 2000; ++forgery) {
        Symbols body = sound;
        body[0] = forgery % 32;
        body[1] = forgery / 32 % 32;
        body.resize(body.size() + forgery / 1024 * 20);
        try {
            const Challenge challenge = read_challenge(frame_text({1, body}));
            EXPECT_EQ(challenge.rules.fault(), std::nullopt);
            EXPECT_EQ(read_challenge(challenge_code(challenge)), challenge);
            ++opened;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), HasSubstr("not a valid"));
        }
    }
    EXPECT_GT(opened, 0);
}

TEST(ChallengeCode, IsNotMadeForAnImpossibleGame) {
    const auto crane = test::words({"CRANE"});
    for (const Challenge& challenge : std::vector<Challenge>{
             {"en", {.turns = 21}, crane},
             {"en", {.length = 6}, crane},
             {"en", {.boards = 2}, crane},
             {"en", {.boards = 2}, test::words({"CRANE", "CRANE"})},
             {"en", {.adversary = true}, crane},
             {"../en", {}, crane},
             {"en", {}, test::words({"CRAN\x1b"})},
         }) {
        EXPECT_THROW(challenge_code(challenge), Error);
    }
}

TEST(ChallengeCode, TheErrorQuotesTheTextSafely) {
    EXPECT_EQ(code_error(" \x1b[2J "),
              "\"\uFFFD[2J\" is not a valid challenge code: check it for a wrong or missing character");
}

}  // namespace
}  // namespace inkling
