#pragma once

#include <cairo.h>

#include <initializer_list>
#include <string_view>

#include "inkling/gui/widgets/theme.h"

namespace inkling::gui {

struct Point {
    double x = 0;
    double y = 0;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
    [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Box inset(double across, double down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    [[nodiscard]] Box inset(double margin) const { return inset(margin, margin); }
    // A box of that size with the same centre.
    [[nodiscard]] Box centred(double new_width, double new_height) const {
        return inset((width - new_width) / 2, (height - new_height) / 2);
    }
};

enum class Align { left, centre, right };

struct TextStyle {
    double size = 14;  // in DIPs
    bool bold = false;
    Align align = Align::left;
};

// On another thread, while the toolkit reads its theme.
void start_loading_fonts();

// What one line needs.
double text_width(std::string_view text, const TextStyle& style);
// What wrapped text needs, at most `width` wide.
Box measure_text(std::string_view text, const TextStyle& style, double width);

// Drawing in DIPs, which come out crisp at any screen scale. Text is never read as markup.
class Canvas {
public:
    Canvas(cairo_t* context, double width, double height);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    [[nodiscard]] const Box& bounds() const { return bounds_; }

    // These apply to all that is drawn afterwards.
    void scale_about(Point centre, double across, double down);
    void move_by(Point offset);

    void fill(const Box& box, Rgb colour, double radius = 0);
    // Inside the box.
    void outline(const Box& box, Rgb colour, double radius, double thickness);
    void stroke(std::initializer_list<Point> points, Rgb colour, double thickness);
    // Clockwise from three o'clock, in whole turns.
    void arc(Point centre, double radius, double from, double to, Rgb colour, double thickness);

    // One line with its capitals centred on the box, made smaller and then cut short if it does not fit.
    void line(std::string_view text, const Box& box, const TextStyle& style, Rgb colour);
    // Wrapped from the top of the box, and cut short at its bottom.
    void paragraph(std::string_view text, const Box& box, const TextStyle& style, Rgb colour);

private:
    void use(Rgb colour);
    void finish_stroke(Rgb colour, double thickness);
    void trace(const Box& box, double radius);

    cairo_t* context_;
    Box bounds_;
};

}  // namespace inkling::gui
