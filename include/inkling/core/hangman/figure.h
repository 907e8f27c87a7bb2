#pragma once

#include <vector>

namespace inkling {

// The gallows and the figure, in the order in which they are drawn. Left and right are the viewer's.
enum class FigurePart {
    ground,
    post,
    beam,
    brace,
    rope,
    head,
    body,
    left_arm,
    right_arm,
    left_leg,
    right_leg,
    mouth,
    left_eye,
    right_eye,
    nose,
    left_hand,
    right_hand,
    left_foot,
    right_foot,
    left_fingers,
    right_fingers,
    left_toes,
    right_toes,
    left_ear,
    right_ear,
    hair,
};

// What stands after so many misses. Every miss adds a part, and the last completes an even-sided figure.
// The gallows stands from the start unless the limit is so high that its parts are needed too.
std::vector<FigurePart> figure_parts(int misses, int miss_limit);

}  // namespace inkling
