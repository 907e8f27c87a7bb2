#pragma once

#include <string_view>
#include <vector>

#include "inkling/gui/platform/canvas.h"

// What a toolkit tells Canvas about text.
namespace inkling::gui::platform {

struct LineMetrics {
    double width;
    double height;
    double baseline;  // from the top
};

// Ahead of the first window, which would otherwise wait for them. Plain wxWidgets cannot.
void load_first_glyphs();

LineMetrics measure_line(std::string_view line, const TextStyle& style);
double capital_height(const TextStyle& style);
// Parts of `text`, at least one, without the line feeds and spaces at which it was broken.
std::vector<std::string_view> break_lines(std::string_view text, const TextStyle& style, double width);

// Whole sizes, so that dragging the window's edge loads few fonts.
double font_size(const TextStyle& style);

}  // namespace inkling::gui::platform
