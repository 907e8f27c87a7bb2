#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "inkling/core/rules/rules.h"
#include "inkling/core/rules/word.h"

namespace inkling {

// A game to pass to a friend.
struct Challenge {
    std::string language;  // its code
    Rules rules;           // never the adversary's
    std::vector<Word> secrets;

    bool operator==(const Challenge&) const = default;
};

std::string challenge_code(const Challenge& challenge);

// Finds a code in any text around it, whatever its case and spacing. Throws Error if no whole code is there.
Challenge read_challenge(std::string_view text);

}  // namespace inkling
