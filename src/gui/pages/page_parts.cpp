#include "gui/pages/page_parts.h"

#include <cmath>

#include "inkling/gui/widgets/icon_button.h"

namespace inkling::gui {

void SubtitleButton::set_text(const std::string& text) {
    text_ = text;
    platform::set_name(*this, text);
    Refresh();
}

double SubtitleButton::natural_width(double unit) const {
    return text_width(text_, {13 * unit}) + 32 * unit;
}

void SubtitleButton::paint(Canvas& canvas, const platform::ButtonState& state) {
    const Palette palette = theme().palette();
    const Box& box = canvas.bounds();
    const double unit = box.height / 22;
    if (state.hovered || state.focused) {
        paint_face(canvas, box, palette.page, 7 * unit, state);
    }
    canvas.line(text_, {6 * unit, 0, box.width - 26 * unit, box.height}, {13 * unit, false, Align::centre},
                palette.quiet_text);
    draw_icon(canvas, Icon::down, {box.width - 19 * unit, 0, 11 * unit, box.height}, palette.quiet_text);
}

PageMessage::PageMessage(wxWindow* parent, const Theme& theme, const std::string& text)
    : PaintedWindow(parent, theme) {
    Hide();
    text_ = new Text(this, theme, text, Text::Look::body, Align::centre);
    text_->set_tone(Label::Tone::toast);
    text_->make_notification();
}

double PageMessage::height_for(double width, double unit) const {
    return std::ceil(text_->height_for(width - 2 * std::round(12 * unit), unit)) + 2 * std::round(10 * unit);
}

void PageMessage::set_box(const Box& box, double unit) {
    unit_ = unit;
    place(*this, box);
    text_->set_box(Box{0, 0, box.width, box.height}.inset(std::round(12 * unit), std::round(10 * unit)),
                   unit);
}

void PageMessage::paint(Canvas& canvas) {
    canvas.fill(canvas.bounds(), theme().palette().toast.fill, 10 * unit_);
}

}  // namespace inkling::gui
