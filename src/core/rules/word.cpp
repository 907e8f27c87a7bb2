#include "inkling/core/rules/word.h"

#include <algorithm>

#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {

Word::Word(std::u32string_view letters) : size_(static_cast<int>(letters.size())) {
    if (letters.size() > letters_.size()) {
        throw Error(tr_n(kMaxOwnLength, "\"{text}\" has more than {count} letter",
                         "\"{text}\" has more than {count} letters", excerpt(to_utf8(letters)),
                         kMaxOwnLength));
    }
    std::copy(letters.begin(), letters.end(), letters_.begin());
}

Word::Word(std::string_view letters) : Word(from_utf8(letters)) {}

int Word::count(char32_t letter) const {
    return static_cast<int>(std::count(begin(), end(), letter));
}

std::string Word::text() const {
    return to_utf8(letters());
}

}  // namespace inkling
