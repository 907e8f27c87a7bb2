#pragma once

#include <wx/window.h>

namespace inkling::gui {

// How many of that window's units make a DIP: 1 on GTK, and the screen's scale on Windows.
inline double units_per_dip(const wxWindow& window) {
    // FromDIP rounds, so it is asked about a length that every scale divides.
    constexpr int kInch = 96;
    return window.FromDIP(kInch) / static_cast<double>(kInch);
}

}  // namespace inkling::gui
