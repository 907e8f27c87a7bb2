#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "inkling/app/system/files.h"
#include "inkling/app/words/word_files.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/challenge/challenge.h"
#include "inkling/core/words/dictionary.h"
#include "inkling/core/words/language.h"
#include "inkling/core/words/layout.h"
#include "support/scratch.h"

// What must hold of each reader whatever its input. The seeded tests and libFuzzer both run these.
namespace inkling::test {

inline void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

inline void require_plain_line(const std::string& message) {
    require(!message.empty() && printable(message) == message, "a message is one line without control codes");
}

inline const Alphabet& fuzzing_alphabet() {
    static const Alphabet alphabet(U"ABDEÑORSW", {{U'É', U"E"}, {U'ẞ', U"SS"}});
    return alphabet;
}

inline Dictionary checked_list(const std::string& text, const std::string& column) {
    Dictionary list(text, "list", fuzzing_alphabet(),
                    {column, {.words = {"wort"}, .articles = {"der", "d'"}}});
    std::for_each(list.warnings().begin(), list.warnings().end(), require_plain_line);
    require(!list.lengths().empty(), "a list has words");
    for (const int length : list.lengths()) {
        const std::vector<Word>& words = list.words(length);
        require(std::set(words.begin(), words.end()).size() == words.size(), "no word comes twice");
        for (const Word& word : words) {
            require(word.size() == length && list.contains(word), "a word is found under its length");
            require(fuzzing_alphabet().word(list.spelling(word)) == word, "a spelling folds to its word");
            require(printable(list.clue(word)) == list.clue(word),
                    "a clue is one line without control codes");
        }
    }
    require(list.entries().size() == list.size(), "each word is an entry");
    return list;
}

inline void check_list(const std::string& bytes) {
    const std::string text = app::decode_text(bytes, "list");
    const Dictionary list = checked_list(text, "");
    for (const ListColumn& column : list.report().columns) {
        require_plain_line(column.name);
    }
    if (const auto& columns = list.report().columns; columns.size() > 1) {
        try {
            checked_list(text, columns[1].choice);
        } catch (const Error& no_words) {
            require_plain_line(no_words.what());
        }
    }
}

inline void check_layout(const std::string& bytes) {
    std::u32string keys;
    for (const std::u32string& row :
         parse_layout(app::decode_text(bytes, "kb"), "kb", Alphabet(U"ABÑ")).rows) {
        require(!row.empty(), "no row is empty");
        keys += row;
    }
    std::sort(keys.begin(), keys.end());
    require(keys == U"\b\nABÑ" || keys == U"\nABÑ" || keys == U"\bABÑ" || keys == U"ABÑ",
            "each letter has one key");
}

inline void check_challenge(const std::string& text) {
    const Challenge challenge = read_challenge(text);
    require(challenge_code(challenge) == "1E46SZ33UCY57SD9D", "a damaged code opens no other game");
}

inline void check_language(const std::string& bytes) {
    static Scratch scratch;
    scratch.write("language.json", bytes);
    const Language language = app::load_language(scratch.path());
    require_plain_line(language.name);
    require(is_language_code(language.code), "the code is sound");
    require(language.by_frequency.size() == language.alphabet.letters().size(),
            "each letter has a frequency");
    for (const char32_t letter : language.alphabet.letters()) {
        require(language.alphabet.fold(to_utf8(letter)) == std::u32string(1, letter),
                "each letter can be typed");
    }
}

struct FuzzedReader {
    std::string name;
    std::function<void(const std::string&)> check;
    std::vector<std::string> samples;

    // False if the input was refused, as it may be. Any other exception is a fault.
    [[nodiscard]] bool accepts(const std::string& bytes) const {
        try {
            check(bytes);
            return true;
        } catch (const Error& error) {
            require_plain_line(error.what());
            return false;
        }
    }
};

inline std::vector<FuzzedReader> fuzzed_readers() {
    return {
        {"list",
         check_list,
         {"bread\nsword\nrosé\n", "My words:\r\n\r\n1. bread\r\n2) 'año' # note\r\n",
          "bread sword “rose”\nbee 12\n", "Report\nid;word;note\n1;bread;\"a\n\"\"b\"\"\"\n2;ros\xE9;c\n",
          "word sense\nbread dose\nsword wed\n", R"(["bread", "ros\u00e9", 1, null])",
          R"({"words": [{"word": "bread", "tags": ["a"]}]})",
          "bread: a food\nsword - a weed, red\nrose (wood)\n", "Red: rose, bread\nBad: sword, weed\n",
          "Word: bread\nClue: a\nWord: rose\n",
          "| Term | Hint |\n|--|--|\n| **bread** | a &amp; b |\n| der Rabe | 3 |\n| Total | 3 |\n",
          "#separator:tab\n#deck column:1\nA\tbread\t<b>a</b>\nA\trose\tred\n", "2\nbread/S\nrose\n",
          "const a = [{word: 'bread', hint: \"b\"}, ('rose', 'red')]; // c\nb = {'sword': ['a b']}",
          "<html><h1>A</h1><table><tr><td>bread</td><td>a&nbsp;b</td></tr></table><li>rose</li>",
          std::string("\xFF\xFEs\0e\0e\0\n\0o\0d\0d\0", 16)}},
        {"layout",
         check_layout,
         {"A 0\nb 0\nEnter 1\nñ 1\nBackspace 1\n", "# keys\r\n65,0\r\n66\t2\r\n209 1\r\n8 1"}},
        {"challenge",
         check_challenge,
         {"1E46SZ33UCY57SD9D", "Try inkling --challenge \"1e46 sz33 ucy5 7sd9d\" in 1 go"}},
        {"language",
         check_language,
         {R"({"code": "xx", "name": "Test", "alphabet": "abc"})",
          R"({"code": "t-1", "name": "Tür", "alphabet": "AIİS", "frequency": "İSIA", "capitals": {"i": "İ"},
              "folding": {"ß": "SS"}, "words": "../w.txt"})"}},
    };
}

}  // namespace inkling::test
