#pragma once

#include "inkling/core/rules/rules.h"

namespace inkling::gui {

// The smallest tile, with its gap, in DIPs.
constexpr int kLeastPitch = 22;

// Where the boards of a game go.
struct BoardGrid {
    int columns;
    int pitch;   // a tile with its gap
    int gap;     // between boards
    int margin;  // around them all, where rows shake and bounce
    int width;
    int height;
};

// The arrangement with the largest tiles, up to `most_pitch`. If none fits, the boards stand side by
// side at the least pitch, so that scrolling keeps their current rows level.
BoardGrid fit_boards(const Rules& rules, int width, int height, int most_pitch);

}  // namespace inkling::gui
