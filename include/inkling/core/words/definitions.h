#pragma once

#include <string>
#include <vector>

#include "inkling/core/rules/word.h"
#include "inkling/core/words/alphabet.h"

namespace inkling {

struct Sense {
    std::string part_of_speech;
    std::string meaning;
};

struct Definition {
    std::string headword;  // as the file spells it
    std::vector<Sense> senses;
};

// Up to three senses from the text of a definitions.txt; none if the word is not there.
Definition find_definition(std::string_view text, const Alphabet& alphabet, const Word& word);

}  // namespace inkling
