#pragma once

#include <wx/timer.h>

#include <string>

#include "inkling/gui/label.h"
#include "inkling/gui/surface.h"

namespace inkling::gui {

// A short message in a pill, which a screen reader speaks.
class Toast : public Surface {
public:
    enum class Stay { briefly, until_dismissed };

    Toast(wxWindow* parent, const Theme& theme);

    void say(const std::string& text, Stay stay = Stay::briefly);
    // Changes a message that stays, without speaking it.
    void reword(const std::string& text);
    void dismiss();
    // It sits on the middle of this strip, and grows upward when it wraps.
    void arrange(const Box& strip, double unit);

    [[nodiscard]] const std::string& text() const { return label_->text(); }

private:
    void paint(Canvas& canvas) override;
    void fit();

    Label* label_;
    wxTimer timer_;
    Box strip_;
    double unit_ = 1;
};

}  // namespace inkling::gui
