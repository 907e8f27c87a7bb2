#pragma once

#include <string>

#include "inkling/core/rules/word.h"

namespace inkling {

// A word of a list, with what the list says of it.
struct ListEntry {
    Word word;
    std::string spelling;  // as the file has it, in capitals
    std::string clue;      // one printable line, or empty

    bool operator==(const ListEntry&) const = default;
};

}  // namespace inkling
