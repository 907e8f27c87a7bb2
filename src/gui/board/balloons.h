#pragma once

#include "inkling/core/rules/round.h"
#include "inkling/gui/platform/canvas.h"

namespace inkling::gui {

// A tile that hangs from a bunch of balloons, and sinks gently to the grass as they pop.
struct BalloonScene {
    int balloons;
    int popped;
    double last_pop;  // how far the latest has burst, from 0 to 1
    Outcome outcome;
};

void paint_balloons(Canvas& canvas, const BalloonScene& scene, const Theme& theme);

}  // namespace inkling::gui
