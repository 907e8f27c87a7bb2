#include "inkling/core/hangman/figure.h"

#include <algorithm>
#include <array>

namespace inkling {

std::vector<FigurePart> figure_parts(int misses, int miss_limit) {
    constexpr std::array kWholeFigures = {
        FigurePart::right_leg,  FigurePart::right_eye,  FigurePart::nose,
        FigurePart::right_hand, FigurePart::right_foot, FigurePart::right_fingers,
        FigurePart::right_toes, FigurePart::right_ear,  FigurePart::hair};
    constexpr int kGallowsParts = static_cast<int>(FigurePart::head);

    int total = 0;
    for (const FigurePart last : kWholeFigures) {
        total = static_cast<int>(last) + 1;
        if (total - kGallowsParts >= miss_limit) {
            break;
        }
    }
    const int standing = std::min(kGallowsParts, total - miss_limit);
    const int shown = standing + (total - standing) * misses / miss_limit;

    std::vector<FigurePart> parts;
    parts.reserve(shown);
    for (int part = 0; part < shown; ++part) {
        parts.push_back(static_cast<FigurePart>(part));
    }
    return parts;
}

}  // namespace inkling
