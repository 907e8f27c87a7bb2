#pragma once

#include <string>
#include <vector>

#include "inkling/core/rules/word.h"
#include "inkling/core/words/language.h"

namespace inkling {

struct Sense {
    std::string part_of_speech;
    std::string meaning;
};

struct Definition {
    std::string headword;  // as the file spells it
    std::vector<Sense> senses;
};

// Up to three senses from the language's definitions.txt; none if the word or the file is not there.
Definition define(const Language& language, const Word& word);

}  // namespace inkling
