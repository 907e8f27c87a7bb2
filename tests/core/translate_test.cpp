#include "inkling/core/base/translate.h"

#include <gtest/gtest.h>

#include <map>

namespace inkling {
namespace {

// Its sentences are kept under "context|English|form", with three forms as Polish has.
class Translated : public testing::Test, public Catalogue {
protected:
    Translated() { use_catalogue(this); }
    ~Translated() override { use_catalogue(nullptr); }

    [[nodiscard]] std::optional<std::string> find(std::string_view context, std::string_view english,
                                                  std::optional<std::int64_t> count) const override {
        const int form = count.value_or(1) == 1 ? 0 : 1 + static_cast<int>(count > 4);
        const auto found = sentences.find(fmt::format("{}|{}|{}", context, english, form));
        return found == sentences.end() ? std::nullopt : std::optional(found->second);
    }

    std::map<std::string, std::string> sentences;
};

TEST(English, FillsBlanksInTheOrderInWhichTheyFirstAppear) {
    EXPECT_EQ(tr("{word} beats {other}, so {{play}} {word:>6}", "SLATE", "ADIEU"),
              "SLATE beats ADIEU, so {play}  SLATE");
}

TEST(English, TakesTheSingularForOneAlone) {
    for (const auto& [count, text] : {std::pair{0, "0 Es"}, {1, "one E"}, {2, "2 Es"}}) {
        EXPECT_EQ(tr_n(count, "one {letter}", "{count} {letter}s", count, "E"), text);
    }
}

TEST(English, LeavesBracesInAValueAlone) {
    EXPECT_EQ(tr("{file}: {cause}", "{cause}.txt", "{"), "{cause}.txt: {");
}

TEST_F(Translated, MayReorderAndDropBlanks) {
    sentences["|{letter} is {place} of {length}|0"] = "{place}: {letter}";
    EXPECT_EQ(tr("{letter} is {place} of {length}", "A", "2nd", 5), "2nd: A");
}

TEST_F(Translated, TellsContextsAndPluralFormsApart) {
    sentences = {
        {"verb|Review|0", "Oceń"}, {"|{count} word|1", "{count} słowa"}, {"|{count} word|2", "{count} słów"}};
    EXPECT_EQ(tr_in("verb", "Review"), "Oceń");
    EXPECT_EQ(tr("Review"), "Review");
    EXPECT_EQ(tr_n(3, "{count} word", "{count} words", 3), "3 słowa");
    EXPECT_EQ(tr_n(7, "{count} word", "{count} words", 7), "7 słów");
}

TEST_F(Translated, GivesWayToEnglishWhereItsBlanksAreWrong) {
    for (const char* wrong : {"{wort}", "{word", "{word:.2f}", "{word}}", "{a{word}"}) {
        sentences["|Try {word}|0"] = wrong;
        EXPECT_EQ(tr("Try {word}", "SLATE"), "Try SLATE") << wrong;
    }
}

}  // namespace
}  // namespace inkling
