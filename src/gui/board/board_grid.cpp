#include "inkling/gui/board/board_grid.h"

#include <algorithm>

namespace inkling::gui {
namespace {

BoardGrid grid_of(const Rules& rules, int columns, int pitch, BoardCaptions captions) {
    const int rows = rules.boards / columns;
    const int gap = pitch / 4;
    const int padding = rules.boards > 1 ? pitch / 7 : 0;
    const int plate_width = rules.length * pitch + 2 * padding;
    const int plate_height = captions.above + rules.turns * pitch + captions.below + padding;
    const int margin = pitch / 6;
    return {.columns = columns,
            .pitch = pitch,
            .gap = gap,
            .margin = margin,
            .padding = padding,
            .plate_width = plate_width,
            .plate_height = plate_height,
            .width = columns * plate_width + (columns - 1) * gap + 2 * margin,
            .height = rows * plate_height + (rows - 1) * gap + margin};
}

}  // namespace

int least_pitch(const Rules& rules) {
    constexpr int kNarrowestRow = 270;
    return std::min(kLeastPitch, kNarrowestRow / rules.length);
}

BoardGrid fit_boards(const Rules& rules, int width, int height, int most_pitch, BoardCaptions captions) {
    const int least = least_pitch(rules);
    const int most = std::min({most_pitch, width / rules.length, height / rules.turns});
    for (int pitch = std::max(most, least); pitch >= least; --pitch) {
        for (int columns = rules.boards; columns >= 1; columns /= 2) {
            if (const BoardGrid grid = grid_of(rules, columns, pitch, captions);
                grid.width <= width && grid.height <= height) {
                return grid;
            }
        }
    }
    return grid_of(rules, rules.boards, least, captions);
}

}  // namespace inkling::gui
