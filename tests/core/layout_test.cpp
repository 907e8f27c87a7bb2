#include "inkling/core/words/layout.h"

#include <gmock/gmock.h>

#include "inkling/app/words/word_files.h"
#include "support/errors.h"
#include "support/languages.h"
#include "support/scratch.h"
#include "support/words.h"

namespace inkling {
namespace {

using testing::ElementsAre;

Alphabet three_letters() {
    return Alphabet(U"ABÑ");
}

std::string layout_error(std::string_view text) {
    return test::error_of([&] { return parse_layout(text, "kb.txt", three_letters()); });
}

Layout adapted(const std::string& name, const Alphabet& alphabet) {
    return app::load_adapted_layout(test::source_file("resources/layouts/" + name + ".txt"), alphabet);
}

TEST(Layout, IsTheSameHoweverItWasSaved) {
    test::Scratch scratch;
    using namespace std::string_literals;
    for (const std::string& bytes : {
             "B 0\nA 0\nEnter 1\nÑ 1\nBackspace 1\n"s,
             "66 0\n65 0\n10 1\n209 1\n8 1"s,
             "98 0\n97 0\nENTER 1\nn\u0303 1\nbackspace 1"s,
             "\uFEFF# keys\r\n\r\n  b\t0 # first\r\na\u00A0 0\r\nEnter 1\r\nñ 1\r\nBackspace 1 \r\n"s,
             "B 0\rA 0\rEnter 1\r\xD1 1\rBackspace 1\r"s,
             "key,row\n\"B\",0\nA;0\nEnter,1,\nÑ,1\nBackspace,1\n"s,
             "Enter 3\nB 1\nÑ 3\nA 1\nBackspace 3\n"s,
             "\xFF\xFE"
             "B\0 \0"
             "0\0\n\0A\0 \0"
             "0\0\n\0"
             "1\0"
             "0\0 \0"
             "1\0\n\0\xD1\0 \0"
             "1\0\n\0"
             "8\0 \0"
             "1\0"s,
         }) {
        EXPECT_THAT(app::load_layout(scratch.write("kb.txt", bytes), three_letters()).rows,
                    ElementsAre(U"BA", U"\nÑ\b"))
            << bytes;
    }
}

TEST(Layout, NamesTheLettersThatHaveNoKey) {
    EXPECT_EQ(layout_error("B 0\nEnter 0"), "kb.txt: has no key for A, Ñ");
    EXPECT_EQ(layout_error("# nothing\n"), "kb.txt: has no keys");
}

TEST(Layout, NamesTheLineAtFault) {
    EXPECT_EQ(layout_error("A 0\n\nB"), "kb.txt: line 3: expected KEY ROW, such as \"Q 0\", not \"B\"");
    EXPECT_EQ(layout_error("A B 0"), "kb.txt: line 1: expected KEY ROW, such as \"Q 0\", not \"A B 0\"");
    EXPECT_EQ(layout_error("A 0\n97 1"), "kb.txt: line 2: the key \"97\" is already on line 1");
    for (const std::string row : {"-1", "10", "one", "1.5", "99999999999"}) {
        EXPECT_EQ(layout_error("A " + row),
                  "kb.txt: line 1: the row must be from 0 to 9, not \"" + row + "\"");
    }
    for (const std::string key : {"Z", "AB", "0", "27", "55296", "1114112", "99999999999"}) {
        EXPECT_EQ(layout_error(key + " 0"),
                  "kb.txt: line 1: \"" + key +
                      "\" is not a letter of the alphabet, a letter's code, Enter or Backspace");
    }
}

TEST(Layout, EnglishIsQwerty) {
    const Language english = test::shipped_language("en");
    EXPECT_THAT(app::load_layout(english.layout_file, english.alphabet).rows,
                ElementsAre(U"QWERTYUIOP", U"ASDFGHJKL", U"\nZXCVBNM\b"));
}

TEST(Layout, EveryLanguageHasItsOwn) {
    for (const Language& language :
         {test::shipped_language("es"), test::shipped_language("fr"), test::shipped_language("de"),
          test::small_language("el"), test::small_language("tr")}) {
        size_t keys = 0;
        for (const std::u32string& row : app::load_layout(language.layout_file, language.alphabet).rows) {
            keys += row.size();
        }
        EXPECT_EQ(keys, language.alphabet.letters().size() + 2) << language.code;
    }
}

TEST(Layout, TheBuiltInOnesNeedNoAdaptingForEnglish) {
    for (const std::string name : {"qwerty", "azerty", "qwertz", "dvorak", "colemak", "alphabetical"}) {
        EXPECT_EQ(adapted(name, test::english()),
                  app::load_layout(test::source_file("resources/layouts/" + name + ".txt"), test::english()));
    }
}

TEST(Layout, AdaptsToOtherLatinAlphabets) {
    EXPECT_THAT(adapted("qwerty", test::shipped_language("es").alphabet).rows,
                ElementsAre(U"QWERTYUIOP", U"ASDFGHJKLÑ", U"\nZXCVBNM\b"));
    EXPECT_THAT(adapted("qwerty", test::small_language("tr").alphabet).rows,
                ElementsAre(U"ERTYUIOPÇİÜ", U"ASDFGHJKLÖ", U"\nZCVBNMĞŞ\b"));
}

}  // namespace
}  // namespace inkling
