#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkling/core/rules/clues.h"

namespace inkling {

struct TilePlace {
    int row = 0;
    int place = 0;

    bool operator==(const TilePlace&) const = default;
};

// Marks that no string of letters could have been given.
struct Clash {
    std::string fault;  // which clues, as a command line spells them: "NORTH:----- clashes with NIGHT:G----"
    std::string cause;  // "letter 1 both is and is not N"
    std::vector<TilePlace> tiles;
};

// The first one, as far as one place or one letter's count shows it.
std::optional<Clash> find_clash(const Clues& clues);
// Throws an Error with its fault and its cause.
void require_no_clash(const Clues& clues);

}  // namespace inkling
