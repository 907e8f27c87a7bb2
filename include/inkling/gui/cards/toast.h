#pragma once

#include <wx/timer.h>
#include <wx/window.h>

#include <string>

#include "inkling/gui/platform/canvas.h"

namespace inkling::gui {

// A short message in a pill, which a screen reader speaks.
class Toast {
public:
    enum class Stay { briefly, until_dismissed };

    Toast(wxWindow& parent, const Theme& theme);

    void say(const std::string& text, Stay stay = Stay::briefly);
    void dismiss();
    // It sits on the middle of this strip, and grows upward when it wraps.
    void arrange(const Box& strip, double unit);

private:
    class Pill;

    wxWindow* parent_;
    const Theme* theme_;
    Pill* pill_ = nullptr;
    wxTimer timer_;
    Box strip_;
    double unit_ = 1;
};

}  // namespace inkling::gui
