#pragma once

#include <cstdint>

#include "inkling/core/rules/pattern.h"

namespace inkling::gui {

// 0xRRGGBB
using Rgb = std::uint32_t;

// `share` of the way from one colour to the other.
Rgb mix(Rgb from, Rgb to, double share);

// A surface and the text that goes on it.
struct Ink {
    Rgb fill;
    Rgb text;

    // The fill under the pointer (1) or pressed (2). It never loses the contrast that its text needs.
    [[nodiscard]] Rgb tinted(int depth) const;
};

struct MarkInks {
    Ink absent;
    Ink present;
    Ink correct;
};

// Colours by role.
struct Palette {
    Ink page;
    Ink bar;
    Ink card;
    Ink key;
    Ink button;
    Ink toast;
    Rgb quiet_text;
    Rgb empty_outline;
    Rgb typed_outline;
    MarkInks marks;

    [[nodiscard]] const Ink& mark(Colour colour) const;
    [[nodiscard]] const Ink& accent() const { return mark(Colour::correct); }
};

// Every window paints from the frame's one Theme, so changing it takes only a repaint.
struct Theme {
    bool dark = false;
    bool high_contrast = false;
    bool shapes = false;
    bool reduce_motion = false;
    double text_scale = 1;  // the system's text size, against the usual one

    [[nodiscard]] Palette palette() const;

    bool operator==(const Theme&) const = default;
};

}  // namespace inkling::gui
