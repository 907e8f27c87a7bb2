#include "inkling/gui/widgets/painted_window.h"

#include <wx/app.h>

#include <algorithm>
#include <cmath>

#include "inkling/gui/platform/platform.h"

namespace inkling::gui {

void place(wxWindow& window, const Box& box) {
    const auto whole = [](double value) { return static_cast<int>(std::lround(value)); };
    const wxRect rect(whole(box.x), whole(box.y), std::max(1, whole(box.right()) - whole(box.x)),
                      std::max(1, whole(box.bottom()) - whole(box.y)));
    if (rect != window.GetRect()) {
        window.SetSize(rect, wxSIZE_ALLOW_MINUS_ONE);
    }
}

Box bounds_of(const wxWindow& window) {
    const wxSize size = window.GetSize();
    return {0, 0, static_cast<double>(size.x), static_cast<double>(size.y)};
}

void discard(wxWindow* window) {
    if (window != nullptr) {
        window->Hide();
        wxTheApp->ScheduleForDestruction(window);
    }
}

PaintedWindow::PaintedWindow(wxWindow* parent, const Theme& theme)
    : wxWindow(parent, wxID_ANY, wxPoint(0, 0), wxSize(1, 1), wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE),
      theme_(&theme) {
    SetCanFocus(false);
    platform::paint_with(*this, [this](Canvas& canvas) { paint(canvas); });
}

bool PaintedWindow::AcceptsFocusRecursively() const {
    return std::any_of(GetChildren().begin(), GetChildren().end(),
                       [](const wxWindow* child) { return child->AcceptsFocusRecursively(); });
}

}  // namespace inkling::gui
