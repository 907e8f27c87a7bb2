#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "inkling/gui/platform/canvas.h"

// Smooth shapes in memory, for Windows: GDI does not smooth edges, and neither does Wine's GDI+.
namespace inkling::gui::platform {

// The right and bottom edges are outside it.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] bool empty() const { return left >= right || top >= bottom; }
    [[nodiscard]] PixelBox within(const PixelBox& other) const;
};

struct Pixels {
    std::span<Rgb> colours;  // row by row, from the top
    int width = 0;
};

// A closed polygon. One that runs the other way round cuts a hole.
using Contour = std::vector<Point>;

// These all run clockwise. `fineness` is how many pixels a unit will cover.
Contour rounded_box(const Box& box, double radius, double fineness);
Contour thick_line(Point from, Point to, double thickness, double fineness);
// In whole turns, as `Canvas::arc`.
Contour thick_arc(Point centre, double radius, double from, double to, double thickness, double fineness);

// Gives each pixel as much of a colour as a shape covers of it.
class Raster {
public:
    // The clip lies within the pixels.
    Raster(Pixels pixels, const PixelBox& clip) : pixels_(pixels), clip_(clip) {}

    void add(const Contour& contour);
    // Paints what was added, and forgets it.
    void fill(Rgb colour);

    [[nodiscard]] const PixelBox& clip() const { return clip_; }

private:
    // By how much the cover changes at a pixel, for it and all to its right.
    struct Step {
        std::uint32_t place;  // the row in the upper half, and the column in the lower
        float cover;
    };

    void add_edge(Point from, Point to);
    void add_within_row(int row, double left, double right, double height);
    void paint_run(std::uint32_t place, std::uint32_t count, float cover, Rgb colour) const;

    Pixels pixels_;
    PixelBox clip_;
    std::vector<Step> steps_;
};

}  // namespace inkling::gui::platform
