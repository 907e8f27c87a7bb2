#include "inkling/gui/toast.h"

#include <algorithm>
#include <cmath>

#include "inkling/gui/platform.h"

namespace inkling::gui {

Toast::Toast(wxWindow* parent, const Theme& theme)
    : Surface(parent, theme), label_(new Label(this, theme, "", Label::Tone::toast, Label::Flow::paragraph)) {
    Hide();
    label_->make_notification();
    timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { dismiss(); });
}

void Toast::say(const std::string& text, Stay stay) {
    reword(text);
    if (IsShown()) {
        platform::speak_again(*label_);
    }
    Show();
    Raise();
    if (stay == Stay::briefly) {
        timer_.StartOnce(1800 + 45 * static_cast<int>(text.size()));
    }
}

void Toast::reword(const std::string& text) {
    timer_.Stop();
    label_->set_text(text);
    fit();
}

void Toast::dismiss() {
    timer_.Stop();
    Hide();
    label_->set_text("");
}

void Toast::arrange(const Box& strip, double unit) {
    strip_ = strip;
    unit_ = unit;
    if (IsShown()) {
        fit();
    }
}

void Toast::fit() {
    const TextStyle style{std::max(11.0, 13 * unit_), true, Align::centre};
    const double across = std::round(18 * unit_);
    const double down = std::round(7 * unit_);
    const Box needed = measure_text(text(), style, strip_.width - 2 * across - 2);
    const double width = needed.width + 2 + 2 * across;
    const double height = needed.height + 2 * down;
    const double top = std::min(strip_.centre().y - height / 2, strip_.bottom() - height);
    place(*this, {std::round(strip_.centre().x - width / 2), std::round(top), width, height});
    label_->arrange(bounds_of(*this).inset(across, down), style);
}

void Toast::paint(Canvas& canvas) {
    canvas.fill(canvas.bounds(), theme().palette().toast.fill, 16 * unit_);
}

}  // namespace inkling::gui
