#include "gui/screens/word_card.h"

#include <cmath>
#include <utility>

namespace inkling::gui {

WordCard::WordCard(wxWindow* parent, const Theme& theme, const app::WordEnding& ending,
                   const std::string& spelling, const std::string& button, std::function<void()> go_on)
    : PaintedWindow(parent, theme),
      heading_(new Label(this, theme, ending.heading)),
      word_(new Label(this, theme, spelling)),
      points_(new Label(this, theme, ending.points, Label::Tone::quiet)),
      next_(new Button(this, theme, wxID_ANY, button, Button::Look::primary)) {
    Hide();
    points_->Show(!ending.points.empty());
    next_->Bind(wxEVT_BUTTON, [this, go_on = std::move(go_on)](wxCommandEvent&) {
        // A second click can arrive between the card's removal and its destruction.
        if (IsShown()) {
            go_on();
        }
    });
}

void WordCard::arrange(const Box& box) {
    place(*this, box);
    const double step = box.height / 100;
    const auto band = [&](double top, double height) {
        return Box{0, std::round(top * step), box.width, std::round(height * step)}.inset(
            std::round(7 * step), 0);
    };
    const auto line = [&](Label& label, double top, double size, bool bold) {
        const Box room = band(top, size * 1.5);
        label.arrange(room, fitted_style(label.text(), {size * step, bold, Align::centre}, room.width));
    };
    const double drop = points_->IsShown() ? 0 : 5;
    line(*heading_, 5 + drop, 10.5, true);
    line(*word_, 19 + drop, 24, true);
    line(*points_, 54, 9, false);
    place(*next_, band(71, 22));
}

void WordCard::paint(Canvas& canvas) {
    canvas.fill(canvas.bounds(), theme().palette().card.fill, canvas.bounds().height * 0.07);
}

}  // namespace inkling::gui
