#include <gmock/gmock.h>

#include "inkling/app/system/files.h"
#include "inkling/core/base/text.h"
#include "inkling/core/words/dictionary.h"
#include "support/errors.h"
#include "support/languages.h"
#include "support/words.h"

namespace inkling {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Dictionary french_list(const std::string& bytes) {
    static const Alphabet alphabet = test::shipped_language("fr").alphabet;
    return {app::decode_text(bytes, "list"), "list", alphabet};
}

std::string spellings_in(const Dictionary& list) {
    std::string all;
    for (const int length : list.lengths()) {
        for (const Word& word : list.words(length)) {
            all += (all.empty() ? "" : " ") + list.spelling(word);
        }
    }
    return all;
}

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

struct SavedForm {
    std::string kind;
    std::string bytes;
    std::string warning{};
};

// Each holds the same three words.
class SavedList : public testing::TestWithParam<SavedForm> {};

TEST_P(SavedList, GivesTheSameWords) {
    const Dictionary list = french_list(GetParam().bytes);
    EXPECT_EQ(spellings_in(list), "POMME ÉLÈVE CŒUR");
    if (GetParam().warning.empty()) {
        EXPECT_THAT(list.warnings(), IsEmpty());
    } else {
        EXPECT_THAT(list.warnings(), ElementsAre("list: " + GetParam().warning));
    }
}

void PrintTo(const SavedForm& form, std::ostream* out) {
    *out << form.kind;
}

auto saved_forms(std::initializer_list<SavedForm> forms) {
    return testing::ValuesIn(std::vector(forms));
}

SavedForm titled(std::string kind, const std::string& title, const std::string& rest) {
    return {std::move(kind), title + rest, "line 1 was skipped as a title: \"" + title + "\""};
}

INSTANTIATE_TEST_SUITE_P(Encodings, SavedList,
                         saved_forms({
                             {"utf8", "pomme\nélève\ncœur\n"},
                             {"utf8_mark", "\uFEFFpomme\nélève\ncœur\n"},
                             {"joined_files_with_marks", "\uFEFF\uFEFFpomme\n\uFEFFélève\ncœur\n"},
                             {"utf16_little", utf16_bytes(u"\uFEFFpomme\r\nélève\r\ncœur\r\n", false)},
                             {"utf16_big", utf16_bytes(u"\uFEFFpomme\r\nélève\r\ncœur", true)},
                             {"windows_1252", "pomme\r\n\xE9l\xE8ve\r\nc\x9Cur"},
                             {"decomposed", "pomme\ne\u0301le\u0300ve\ncœur\n"},
                             {"any_case", "POMME\nÉlÈvE\nCŒur\n"},
                             {"carriage_returns", "pomme\rélève\rcœur\r"},
                             {"doubled_carriage_returns", "pomme\r\r\nélève\r\ncœur\n"},
                             {"unicode_line_breaks",
                              "pomme\u2028élève\xC2\x85"
                              "cœur\f"},
                             {"no_final_newline", "pomme\nélève\ncœur"},
                             {"dos_end_of_file", "pomme\r\nélève\r\ncœur\x1a"},
                             {"invisible_characters", "pom\u00ADme\u00A0\n\u200Bélève\n\u3000cœur\u200E\n"},
                         }),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(
    Text, SavedList,
    saved_forms({
        {"padded", "  pomme \n\télève\t\ncœur  \n\n\n"},
        {"empty_lines_first", "\n \npomme\nélève\ncœur\n"},
        {"double_spaced", "pomme\n\nélève\n\ncœur\n"},
        {"comments", "# mes mots, ce soir\n\npomme # rouge, verte\n  # chien\nélève\n\"cœur\" # fin"},
        {"duplicates", "pomme\nélève\nPOMME\neleve\ncœur\ncoeur\n"},
        {"too_short", "pomme\nà\nélève\ncœur\nor\n",
         "skipped 2 words of fewer than 3 letters: \"à\" (line 2), \"or\" (line 5)"},
        {"too_long", "pomme\nélève\nanticonstitutionnellement\ncœur\n",
         "skipped 1 word of more than 15 letters: \"anticonstitutionnellement\" (line 3)"},
        {"commas", "pomme, élève,cœur,"},
        {"semicolons", "pomme; élève;cœur"},
        {"tabs", "pomme\télève\t\tcœur"},
        {"wide_commas", "pomme，élève，cœur"},
        {"line_that_ran_over", "pomme,élève\ncœur\n"},
        {"spaces", "pomme élève  cœur"},
        {"spaces_on_most_lines", "pomme élève\ncœur pomme\ncœur\n"},
        {"double_quotes", "\"pomme\", \"élève\",\n\" cœur \", \"pomme\""},
        {"single_quotes", "'pomme', 'élève', 'cœur'"},
        {"curly_quotes", "“pomme”\n« élève »\n‘cœur’\n"},
        {"quotes_and_spaces", "\"pomme\" \"élève\" \"cœur\""},
        {"printed_by_a_script", "['pomme', 'élève', 'cœur']\n"},
        {"numbered", "1. pomme\n2) élève\n(3) cœur\n"},
        {"numbered_tightly", "1.pomme\n2:élève\n10 - cœur\n"},
        {"numbered_with_tabs", "1.\tpomme\n2.\télève\n3.\tcœur\n"},
        {"numbered_bare", "1 pomme\n2 élève\n3 cœur\n"},
        {"numbered_on_one_line", "1. pomme 2. élève 3. cœur"},
        {"numbered_and_quoted", "1. \"pomme\"\n2. \"élève\"\n3. \"cœur\"\n"},
        {"counts_after", "pomme 120\nélève 7\ncœur 0.5\n"},
        {"bullets", "- pomme\n* élève\n• cœur\n"},
        titled("title_of_several_words", "Mots faciles", "\npomme\nélève\ncœur\n"),
        titled("title_with_a_number", "Semaine 3", "\n1. pomme\n2. élève\n3. cœur\n"),
        titled("title_that_counts", "100 mots", "\npomme\nélève\ncœur\n"),
        titled("title_with_a_comma", "Fruits, corps", "\npomme\nélève\ncœur\n"),
        titled("title_with_a_colon", "Liste:", "\npomme, élève, cœur\n"),
        titled("title_above_a_gap", "Liste", "\n\npomme\nélève\ncœur\n\n"),
        titled("title_naming_words", "Word list", "\n1. pomme\n2. élève\n3. cœur\n"),
        {"title_below_a_comment", "# un\nListe:\npomme\nélève\ncœur",
         "line 2 was skipped as a title: \"Liste:\""},
    }),
    testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(
    Tables, SavedList,
    saved_forms({
        {"numbers_first", "1,pomme\n2,élève\n3,cœur\n"},
        {"numbers_last", "pomme;1 200,5\nélève;-3%\ncœur;1.2E-05\n"},
        {"dates", "pomme\t2024-01-02 10:30\nélève\t2/1/24\ncœur\t02.01.2024\n"},
        {"empty_rows_and_columns", ",,\n,pomme,\n,élève,\n,,\n,cœur,\n"},
        {"header", "id,word,note\n1,pomme,fruit\n2,élève,école\n3,cœur,organe\n"},
        {
            "header_in_capitals",
            " WORDS ;note\npomme;fruit\nélève;école\ncœur;organe\n",
        },
        {"header_quoted", "\"n\",\"Word\"\n\"un\",\"pomme\"\n\"deux\",\"élève\"\n\"trois\",\"cœur\"\n"},
        {"header_of_an_index", ",word,theme\n0,pomme,fruit\n1,élève,école\n2,cœur,corps\n"},
        {"header_with_a_number_sign", "#,word,note\n1,pomme,fruit\n2,élève,école\n3,cœur,organe\n"},
        {"commas_in_a_semicolon_table", "sense;word\nrouge, verte;pomme\n1,5;élève\nlot #3;cœur\n"},
        {"separators_in_quotes", "sense,word\n\"un,deux\",pomme\n\"dit \"\"oui\"\",non\",élève\n,cœur\n"},
        {"line_breaks_in_quotes", "word,sense\npomme,\"fruit\nrouge\nverte\"\nélève,\ncœur\n"},
        {"empty_cells_in_a_tab_table", "theme\tword\n\tpomme\nécole\t\n\télève\n\tcœur\n"},
        {"one_column", "word\npomme\nélève\ncœur\n", "line 1 was skipped as a header: \"word\""},
        {"header_like_entries", "words,theme\npomme,fruit\nélève,école\ncœur,corps\n",
         "line 1 was skipped as a header: \"words,theme\""},
        {"header_apart_by_spaces", "theme  word\nfruit  pomme\nécole  élève\ncorps  cœur\n",
         "line 1 was skipped as a header: \"theme  word\""},
        {"short_row", "id,word\n1,pomme\n2,élève\nchien\n3,cœur\n",
         "skipped rows that end before the column of words: 1, the first on line 4"},
        titled("title_above_the_header", "Rapport,",
               "\n,\nword,theme\npomme,fruit\nélève,école\ncœur,corps\n"),
        titled("separator_hint", "sep=;", "\nword;theme\npomme;fruit\nélève;école\ncœur;corps\n"),
        titled("header_by_other_names", "terme,total", "\npomme,1\nélève,2\ncœur,3\n"),
    }),
    testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(
    Json, SavedList,
    saved_forms({
        {"array", R"(["pomme","élève","cœur"])"},
        {"indented", "\uFEFF[\r\n  \"pomme\",\r\n  \" élève \",\r\n  \"\",\r\n  \"cœur\"\r\n]\r\n"},
        {"escapes", R"(["pomme","\u00e9le\u0300ve","c\u0153ur"])"},
        {"utf16", utf16_bytes(u"\uFEFF[\"pomme\",\"élève\",\"cœur\"]", false)},
        {"member", R"({"title":"liste","words":["pomme","élève","cœur"],"more":[["chien"],{"a":"chat"}]})"},
        {"objects", R"([{"word":"pomme","tag":"fruit"},{"n":2,"Word":"élève"},{"word":"cœur"}])"},
        {"comments", "# un\n// deux\n[\"pomme\",\"élève\",\"cœur\"]"},
        {"fenced", "```json\n[\"pomme\",\"élève\",\"cœur\"]\n```\n"},
        {"other_values", "[\"pomme\",\nnull,\n12\n,\"élève\",true,\"cœur\"]",
         "skipped 3 entries that are not words of the alphabet: \"(null)\" (line 2), \"12\" (line 3), "
         "\"(true)\" (line 4)"},
    }),
    testing::PrintToStringParamName());

TEST(WordList, SkipsWhatIsNoWordWithOneWarning) {
    const Dictionary list =
        french_list("apple\ndon't\nx-ray\nberry\nice cream\n42\ncrane\nsl8te\nC#\n\"a,b\"\n");
    EXPECT_EQ(spellings_in(list), "APPLE BERRY CRANE");
    EXPECT_THAT(
        list.warnings(),
        ElementsAre("list: skipped 7 entries that are not words of the alphabet: \"don't\" (line 2), "
                    "\"x-ray\" (line 3), \"ice cream\" (line 5), \"42\" (line 6), \"sl8te\" (line 8), ..."));
}

TEST(WordList, NeverSplitsAPhraseAmongSingleWords) {
    for (const char* text :
         {"apple\nice cream\nberry", "apple, ice cream, berry", "1. apple\n2. ice cream\n3. berry",
          "1 apple\n2 ice cream\n3 berry", "apple 1\nice cream 2\nberry 3", "apple \"ice cream\" berry",
          "word,note\napple,a b\nice cream,c d\nberry,e f", R"(["apple","ice cream","berry"])"}) {
        const Dictionary list = french_list(text);
        EXPECT_EQ(spellings_in(list), "APPLE BERRY") << text;
        EXPECT_THAT(list.warnings(), testing::Contains(HasSubstr("skipped 1 entry"))) << text;
    }
}

TEST(WordList, KeepsWordAsAWordWhereItIsNoHeader) {
    EXPECT_EQ(spellings_in(french_list("bird\nword\nfish\n")), "BIRD WORD FISH");
    EXPECT_EQ(spellings_in(french_list("bird, word, fish")), "BIRD WORD FISH");
    EXPECT_EQ(spellings_in(french_list("bird,fish\nword,frog\nwolf,lion\n")),
              "BIRD FISH WORD FROG WOLF LION");
    EXPECT_EQ(spellings_in(french_list(R"(["word","bird"])")), "WORD BIRD");
}

TEST(WordList, AStrayQuoteCostsOnlyItsOwnEntry) {
    EXPECT_EQ(spellings_in(french_list("apple\n\"berry\ncrane\n\"slate\"\n")), "APPLE CRANE SLATE");
}

TEST(WordList, CountsLinesThroughCommentsAndQuotedLineBreaks) {
    EXPECT_THAT(french_list("# a\r\n\r\nword,sense\r\napple,\"b\r\nc\"\r\nx-ray,d\r\n").warnings(),
                ElementsAre(HasSubstr("\"x-ray\" (line 6)")));
    EXPECT_THAT(french_list("# a\n\n[\"apple\",\n\"x-ray\"]").warnings(),
                ElementsAre(HasSubstr("\"x-ray\" (line 4)")));
}

TEST(WordList, WarningsHoldNoEscapeCodeAndStayShort) {
    const Dictionary list = french_list("apple\n\x1b[2Jberry\n" + std::string(100'000, '-'));
    EXPECT_THAT(list.warnings(), ElementsAre("list: skipped 2 entries that are not words of the alphabet: "
                                             "\"\uFFFD[2Jberry\" (line 2), \"" +
                                             std::string(40, '-') + "…\" (line 3)"));
}

TEST(WordList, RefusesWhatItWouldHaveToGuess) {
    const auto refusal = [](const std::string& bytes) { return test::error_of([&] { french_list(bytes); }); };
    EXPECT_EQ(refusal("[\"apple\",\n\"ber"), "list: line 2: the JSON is cut short");
    EXPECT_EQ(refusal("[\"apple\",\n\"berry\",]"), "list: line 2: not valid JSON at column 9");
    EXPECT_EQ(refusal("words = ['apple',\n'berry'"), "list: line 2: the JSON is cut short");
    EXPECT_THAT(refusal("words = " + std::string(100'000, '[')), HasSubstr("nested more than 64 deep"));
    EXPECT_EQ(refusal("<list><word>apple</word><clue>fruit</clue></list>"),
              "list: is XML; save it as plain text or CSV in UTF-8");
    EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("nested more than 64 deep"));
    EXPECT_EQ(refusal("word,count\n"),
              "list: has no words of 3 to 15 letters; line 1 was skipped as a header: \"word,count\"");
}

TEST(MixedEncodings, TheLineThatIsGarbledIsNamed) {
    const Dictionary list = french_list("pomme\nélève\nc\x9Cur\n");
    EXPECT_EQ(list.words(5), test::words({"POMME", "COEUR"}));
    EXPECT_THAT(list.warnings(), testing::ElementsAre(testing::HasSubstr("(line 2)")));
}

}  // namespace
}  // namespace inkling
