#include "inkling/gui/cards/note_card.h"

#include <algorithm>
#include <cmath>

#include "gui/cards/known_tiles.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/board/tile_art.h"

namespace inkling::gui {

NoteCard::NoteCard(wxWindow* parent, const Theme& theme, const Note& note)
    : PaintedWindow(parent, theme), example_(note.example), known_(note.known) {
    // Built unseen, so that a screen reader hears it once, when it is whole.
    Hide();
    title_ = new Label(this, theme, note.title);
    text_ = new Label(this, theme, note.text, known_.empty() ? Label::Tone::normal : Label::Tone::unseen,
                      Label::Flow::paragraph);
    text_->make_notification();
    close_ = new Button(this, theme, wxID_CLOSE, "", Button::Look::link);
    close_->set_text("×", tr("Close note"));
}

TextStyle NoteCard::text_style() const {
    return {std::max(10.0, 13 * unit_)};
}

double NoteCard::body_height(double width) const {
    return std::ceil(known_.empty() ? measure_text(text_->text(), text_style(), width).height
                                    : known_tiles_height(known_, width, unit_));
}

double NoteCard::fit(double width, double unit, double most_height) {
    constexpr double kLeastUnit = 0.65;
    for (unit_ = std::max(kLeastUnit, unit);; unit_ = std::max(kLeastUnit, unit_ - 0.08)) {
        body_ = Box{0, std::round(42 * unit_), width, 0}.inset(std::round(14 * unit_), 0);
        body_.height = body_height(body_.width);
        if (body_.bottom() + 10 * unit_ <= most_height || unit_ <= kLeastUnit) {
            break;
        }
    }
    body_.height = std::min(body_.height, std::floor(most_height - body_.y - 10 * unit_));
    const TextStyle title_style{17 * unit_, true};
    Box line{body_.x, std::round(9 * unit_), body_.width - 28 * unit_, std::round(27 * unit_)};
    if (example_) {
        const double tiles = std::min(tiles_width(example_->guess.size(), line.height), line.width / 2);
        const double title =
            std::min(text_width(title_->text(), title_style) + 16 * unit_, line.width - tiles);
        example_box_ = {line.x + title, line.y, tiles, line.height};
        line.width = title - 4 * unit_;
    }
    title_->arrange(line, title_style);
    place(*close_, {width - 43 * unit_, 3 * unit_, 40 * unit_, 38 * unit_});
    text_->arrange(body_, text_style());
    Refresh();
    return std::ceil(body_.bottom() + 10 * unit_);
}

void NoteCard::paint(Canvas& canvas) {
    const Palette palette = theme().palette();
    canvas.fill(canvas.bounds(), palette.card.fill, 12 * unit_);
    canvas.outline(canvas.bounds(), palette.empty_outline, 12 * unit_, 1);
    if (!known_.empty()) {
        paint_known_tiles(canvas, body_, known_, unit_, theme());
    }
    if (example_) {
        paint_word(canvas, example_box_, example_->guess, example_->marks, theme());
    }
}

}  // namespace inkling::gui
