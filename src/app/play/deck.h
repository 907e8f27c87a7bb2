#pragma once

#include <vector>

#include "inkling/core/base/rng.h"
#include "inkling/core/rules/word.h"

namespace inkling::app {

struct Draw {
    std::vector<Word> secrets;
    std::vector<Word> returned;  // dealt earlier, and free again because the pool was used up
};

// Draws `count` distinct words of one length that are not among `dealt` (the oldest first), starting
// the pool over once it is used up. The pool holds at least `count` words of each length in it.
Draw draw_secrets(std::vector<Word> pool, const std::vector<Word>& dealt, int count, Rng& rng);

}  // namespace inkling::app
