#pragma once

#include <span>

#include "inkling/app/wording/explanations.h"
#include "inkling/gui/platform/canvas.h"

// What I know, as tiles. Each board has its greens in their places, its yellows after them, and small under
// a place the yellows that were tried there. The letters that no board has come last.
namespace inkling::gui {

double known_tiles_height(std::span<const app::KnownLetters> boards, double width, double unit);
void paint_known_tiles(Canvas& canvas, const Box& box, std::span<const app::KnownLetters> boards, double unit,
                       const Theme& theme);

}  // namespace inkling::gui
