#include "inkling/gui/board/board_grid.h"

#include <algorithm>

namespace inkling::gui {
namespace {

BoardGrid grid_of(const Rules& rules, int columns, int pitch) {
    const int rows = rules.boards / columns;
    const int gap = pitch * 2 / 5;
    const int margin = pitch / 6;
    return {.columns = columns,
            .pitch = pitch,
            .gap = gap,
            .margin = margin,
            .width = columns * rules.length * pitch + (columns - 1) * gap + 2 * margin,
            .height = rows * rules.turns * pitch + (rows - 1) * gap + margin};
}

}  // namespace

BoardGrid fit_boards(const Rules& rules, int width, int height, int most_pitch) {
    for (int pitch = std::max(most_pitch, kLeastPitch); pitch >= kLeastPitch; --pitch) {
        for (int columns = rules.boards; columns >= 1; columns /= 2) {
            if (const BoardGrid grid = grid_of(rules, columns, pitch);
                grid.width <= width && grid.height <= height) {
                return grid;
            }
        }
    }
    return grid_of(rules, rules.boards, kLeastPitch);
}

}  // namespace inkling::gui
