#pragma once

#include <initializer_list>
#include <ostream>
#include <string_view>
#include <vector>

#include "inkling/core/rules/pattern.h"
#include "inkling/core/rules/word.h"
#include "inkling/core/words/alphabet.h"

namespace inkling {

// So that a failed assertion shows words and marks as text.
inline std::ostream& operator<<(std::ostream& out, const Word& word) {
    return out << word.text();
}
inline std::ostream& operator<<(std::ostream& out, const Pattern& marks) {
    return out << marks.text();
}

}  // namespace inkling

namespace inkling::test {

inline Alphabet english() {
    return Alphabet(U"ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

inline std::vector<Word> words(std::initializer_list<std::string_view> texts) {
    return {texts.begin(), texts.end()};
}

}  // namespace inkling::test
