#include "gui/screens/height_shares.h"

#include <algorithm>
#include <cmath>

namespace inkling::gui {

HeightShares share_height(const HeightWishes& wishes, const std::function<int(double)>& pitch_in) {
    const auto foot_for = [&](double key_row) { return std::round(wishes.card + wishes.key_rows * key_row); };
    const auto pitch_above = [&](double height) { return pitch_in(wishes.room - height); };

    // A key is never much taller than a tile, until it is as small as it can be.
    double key_row = wishes.key_row;
    while (key_row > wishes.least_key_row && key_row > 1.1 * pitch_above(wishes.strip + foot_for(key_row))) {
        key_row = std::max(wishes.least_key_row, key_row - 2);
    }
    HeightShares shares{.strip = wishes.strip, .note = wishes.note, .foot = foot_for(key_row)};
    const int pitch = pitch_above(wishes.strip + shares.foot);
    if (wishes.note > 0 || pitch == 0 ||
        (pitch < wishes.roomy_pitch && pitch_above(wishes.gap + shares.foot) > pitch)) {
        shares.strip = 0;
    }
    double below = std::max(shares.strip, wishes.gap) + shares.foot;
    if (wishes.note > 0) {
        // The keys stay where they are if they can, since a click on one closes the note.
        const double note = wishes.note + 2 * wishes.gap;
        if (pitch_above(note + shares.foot) == 0) {
            shares.foot = foot_for(wishes.least_key_row);
        }
        below = note + shares.foot;
        if (pitch_above(below) == 0) {
            shares.note = std::max(wishes.note, shares.foot);
            below = shares.note + wishes.gap;
        }
    }
    shares.board = wishes.room - below;
    return shares;
}

}  // namespace inkling::gui
