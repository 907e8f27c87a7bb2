#pragma once

#include <wx/msw/wrapwin.h>
#include <wx/window.h>

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "gui/platform/raster.h"

namespace inkling::gui::platform {

// Memory that both Raster and GDI draw on.
struct Sheet {
    Pixels pixels;
    HDC context = nullptr;
};

// Where a window is among its frame's pixels, and what shows of it.
struct Placing {
    wxRect rect;
    PixelBox clip;
    double scale;
};

void paint_on(const Sheet& sheet, const Placing& placing, const std::function<void(Canvas&)>& paint);

// In ems, from the start of its baseline, with y downward.
struct Glyph {
    std::vector<Contour> contours;
    double advance = 0;
    WORD index = 0;  // in its font
};

struct PlacedGlyph {
    const Glyph* glyph;
    double x;
};

// Nothing if our font cannot set that line.
std::optional<std::vector<PlacedGlyph>> set_line(std::string_view line, bool bold);
// For such a line: Windows finds fonts for any script, and joins its letters. `em` is in pixels.
void draw_in_system_font(HDC context, std::string_view line, bool bold, Point start, Point em, Rgb colour);

// Inter's proportions, in ems.
constexpr double kAscent = 0.969;
constexpr double kDescent = 0.242;
constexpr double kCapitalHeight = 0.727;
constexpr double kSmallLetterHeight = 0.546;

// Nothing for a window that does not scroll.
void paint_scroll_thumbs(const wxWindow& window, Canvas& canvas);
bool is_on_scroll_track(const wxWindow& window, wxPoint point);

// What `style_native_parts` was last given.
const Theme& native_theme();
// For as long as the frame lives.
void paint_menu_bar(wxWindow& frame);

// Sees a window's messages before wxWidgets does, for as long as it lives. `usual` has them handled as they
// would have been.
using MessageFilter = std::function<LRESULT(UINT, WPARAM, LPARAM, const std::function<LRESULT()>& usual)>;
void filter_messages(wxWindow& window, MessageFilter filter);

inline COLORREF gdi_colour(Rgb colour) {
    return RGB(colour >> 16, colour >> 8, colour);
}

}  // namespace inkling::gui::platform
