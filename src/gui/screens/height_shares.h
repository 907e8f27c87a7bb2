#pragma once

#include <functional>

// How a screen's height under its header is shared between the board and what stands below it. All in DIPs.
namespace inkling::gui {

struct HeightWishes {
    double room = 0;
    double gap = 0;       // under the board, where there is no strip
    double strip = 0;     // for messages
    double key_rows = 0;  // 0 while the keys are hidden
    double key_row = 0;
    double least_key_row = 0;
    double card = 0;  // the result's
    double note = 0;
    double roomy_pitch = 0;  // the strip gives way to tiles that are smaller
};

struct HeightShares {
    double board = 0;
    double strip = 0;  // 0 if messages must go over the header
    double note = 0;
    double foot = 0;  // the keys or the card, which a note covers if nothing else would show the whole board
};

// `pitch_in` gives the size of the board's tiles in that height, or 0 if it would have to scroll.
HeightShares share_height(const HeightWishes& wishes, const std::function<int(double height)>& pitch_in);

}  // namespace inkling::gui
