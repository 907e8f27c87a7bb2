#include "inkling/core/words/dictionary.h"

#include <gmock/gmock.h>

#include "inkling/app/system/files.h"
#include "inkling/app/words/word_files.h"
#include "support/errors.h"
#include "support/languages.h"
#include "support/scratch.h"
#include "support/words.h"

namespace inkling {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Dictionary, KeepsEachLengthInTheFilesOrder) {
    const Dictionary list("slate\ncat\napple\nSlate\nbookkeeper\nox\n", "list", test::english());
    EXPECT_EQ(list.words(5), test::words({"SLATE", "APPLE"}));
    EXPECT_THAT(list.lengths(), ElementsAre(3, 5, 10));
    for (const int absent : {-1, 0, 2, 4, 11}) {
        EXPECT_THAT(list.words(absent), IsEmpty());
    }
    EXPECT_TRUE(list.contains(Word("BOOKKEEPER")));
    EXPECT_FALSE(list.contains(Word("CRANE")));
    EXPECT_FALSE(list.contains(Word()));
}

TEST(Dictionary, GivesItsEntriesInTheFilesOrderWhateverTheirLength) {
    const Dictionary list("slate\nphotosynthesis\ncat\nSlate\napple\n", "list", test::english());
    EXPECT_THAT(
        list.entries(),
        ElementsAre(ListEntry{Word("SLATE"), "SLATE"}, ListEntry{Word("PHOTOSYNTHESIS"), "PHOTOSYNTHESIS"},
                    ListEntry{Word("CAT"), "CAT"}, ListEntry{Word("APPLE"), "APPLE"}));
}

TEST(Dictionary, ItsEntriesFollowItsWordsAndNotItsForm) {
    const auto entries = [](const char* text) { return Dictionary(text, text, test::english()).entries(); };
    EXPECT_EQ(entries("cat\nslate\n"), entries(R"(["Cat", "SLATE"])"));
    EXPECT_NE(entries("cat\nslate\n"), entries("slate\ncat\n"));
}

TEST(Dictionary, ScoresAGuess) {
    EXPECT_EQ(Dictionary::score(Word("SABRE"), Word("PAUSE")).text(), "YG--G");
}

TEST(Dictionary, SpellsAWordAsItsFirstEntryDoes) {
    const Dictionary list("côté\ncote\nœuvre\n", "list", test::shipped_language("fr").alphabet);
    EXPECT_EQ(list.spelling(Word("COTE")), "CÔTÉ");
    EXPECT_EQ(list.spelling(Word("OEUVRE")), "ŒUVRE");
    EXPECT_EQ(list.spelling(Word("POMME")), "POMME");
}

TEST(Dictionary, AMissingLengthListsThoseFound) {
    const Dictionary list("cat\nox\nbanana\nhippopotamus\n", "pets.txt", test::english());
    EXPECT_EQ(list.require_words(3), test::words({"CAT"}));
    EXPECT_EQ(test::error_of([&] { return list.require_words(5); }),
              "pets.txt: has no words of 5 letters; lengths found: 2, 3, 6, 12");
}

TEST(Dictionary, AFileWithoutWordsIsAnErrorThatSaysWhy) {
    test::Scratch scratch;
    const auto refusal = [&](std::string_view bytes) {
        return test::error_of(
            [&] { return app::load_dictionary(scratch.write("list.txt", bytes), test::english()); });
    };
    const std::string no_words = (scratch.path() / "list.txt").string() + ": has no words of 3 to 15 letters";
    EXPECT_EQ(refusal(""), no_words);
    EXPECT_EQ(refusal("# nothing\n\n"), no_words);
    EXPECT_EQ(refusal("[]"), no_words);
    EXPECT_EQ(refusal("ox\n"), no_words + "; lengths found: 2");
    EXPECT_EQ(refusal("λόγος\n"),
              no_words + "; skipped 1 entry that is not a word of the alphabet: \"λόγος\" (line 1)");
}

TEST(Dictionary, FindsEveryWordOfALongList) {
    const Language english = test::shipped_language("en");
    const Dictionary list = app::load_dictionary(english.folder / "accepted/5.txt", english.alphabet);
    const std::string text = app::read_file(english.folder / "accepted/5.txt");
    EXPECT_EQ(std::ssize(list.words(5)), std::count(text.begin(), text.end(), '\n'));
    for (const Word& word : list.words(5)) {
        ASSERT_EQ(list.spelling(word), word.text());
        ASSERT_TRUE(list.contains(word)) << word;
    }
}

TEST(Dictionary, ReadsTheShippedSecretsAndSchedulesWithoutAWarning) {
    for (const char* code : {"en", "es", "fr", "de"}) {
        const Language language = test::shipped_language(code);
        EXPECT_THAT(app::load_dictionary(language.words_file, language.alphabet).warnings(), IsEmpty());
        for (const auto& file : std::filesystem::directory_iterator(language.folder / "schedule")) {
            EXPECT_THAT(app::load_dictionary(file.path(), language.alphabet).warnings(), IsEmpty());
        }
    }
}

}  // namespace
}  // namespace inkling
