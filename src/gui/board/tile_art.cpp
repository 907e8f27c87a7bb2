#include "inkling/gui/board/tile_art.h"

#include <algorithm>
#include <cmath>

#include "inkling/core/base/text.h"

namespace inkling::gui {

void paint_tile(Canvas& canvas, const Box& box, const Face& face, const Theme& theme) {
    const Palette palette = theme.palette();
    const double radius = box.width * 0.11;
    const double edge = std::max(1.0, std::round(box.width / 30));
    Rgb text = face.faded ? palette.quiet_text : palette.page.text;
    if (face.mark) {
        canvas.fill(box, palette.mark(*face.mark).fill, radius);
        text = palette.mark(*face.mark).text;
    } else if (face.cursor) {
        canvas.outline(box, palette.page.text, radius, std::ceil(edge * 1.5));
    } else if (face.faded) {
        canvas.outline(box, mix(palette.empty_outline, palette.page.fill, face.letter == 0 ? 0.7 : 0), radius,
                       edge);
    } else {
        canvas.outline(box, face.letter == 0 ? palette.empty_outline : palette.typed_outline, radius, edge);
    }
    if (face.letter != 0) {
        // Small tiles give more of their room to the letter.
        // The smallest make way for a shape.
        const double yield = theme.shapes && box.height < 36 ? 2 : 0;
        canvas.line(to_utf8(face.letter), {box.x, box.y + yield, box.width - yield, box.height - yield},
                    {box.height * 0.48 + 3 - yield, true, Align::centre}, text);
    }
    if (face.mark && theme.shapes) {
        paint_shape(canvas, box, *face.mark, text);
    }
}

void paint_clue(Canvas& canvas, const Box& box, const Clue& clue, const Theme& theme) {
    const double gap = std::max(1.0, std::round(box.height / 10));
    const double side = std::floor(std::min(box.height, (box.width + gap) / clue.guess.size() - gap));
    for (int place = 0; place < clue.guess.size(); ++place) {
        const Box tile{std::round(box.x) + place * (side + gap), std::round(box.centre().y - side / 2), side,
                       side};
        paint_tile(canvas, tile, {clue.guess[place], clue.marks[place]}, theme);
    }
}

void paint_shape(Canvas& canvas, const Box& box, Colour mark, Rgb colour) {
    const double reach = std::max(2.0, std::min(box.width, box.height) * 0.08);
    const double thickness = std::max(1.1, reach * 0.45);
    const auto [x, y] = Point{box.right() - reach * 2, box.y + reach * 2};
    switch (mark) {
    case Colour::correct:
        canvas.stroke({{x - reach, y}, {x - reach * 0.3, y + reach * 0.75}, {x + reach, y - reach * 0.8}},
                      colour, thickness);
        break;
    case Colour::present:
        canvas.arc({x, y}, reach * 0.9, 0, 1, colour, thickness);
        break;
    case Colour::absent:
        canvas.stroke({{x - reach * 0.7, y - reach * 0.7}, {x + reach * 0.7, y + reach * 0.7}}, colour,
                      thickness);
        canvas.stroke({{x + reach * 0.7, y - reach * 0.7}, {x - reach * 0.7, y + reach * 0.7}}, colour,
                      thickness);
        break;
    }
}

}  // namespace inkling::gui
