#include "gui/board/board_plate.h"

#include <algorithm>

#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/platform.h"

namespace inkling::gui {

BoardPlate::BoardPlate(wxWindow* parent, const Theme& theme, int number)
    : PaintedWindow(parent, theme), number_(number) {
    platform::set_role(*this, platform::Role::heading);
    platform::set_name(*this, name());
}

std::string BoardPlate::name() const {
    if (standing_.solved_in > 0) {
        return tr("Board {number}, solved on guess {guess}", number_, standing_.solved_in);
    }
    if (!standing_.missed.empty()) {
        return tr("Board {number}, missed {word}", number_, standing_.missed);
    }
    return standing_.picked ? tr("Board {number}, picked", number_) : tr("Board {number}", number_);
}

void BoardPlate::show(const Standing& standing) {
    if (standing != standing_) {
        standing_ = standing;
        platform::set_name(*this, name());
        Refresh();
    }
}

void BoardPlate::arrange(const Box& box, BoardCaptions captions, int padding) {
    captions_ = captions;
    padding_ = padding;
    place(*this, box);
}

void BoardPlate::paint(Canvas& canvas) {
    const Palette palette = theme().palette();
    const Box& all = canvas.bounds();
    const double radius = 4 + 1.2 * padding_;
    const bool solved = standing_.solved_in > 0;
    canvas.fill(all, mix(palette.card.fill, palette.page.fill, solved ? 0.5 : 0), radius);
    if (standing_.picked) {
        canvas.outline(all, palette.page.text, radius, std::max(2.0, padding_ / 3));
    }
    const Box above = Box{0, 1, all.width, static_cast<double>(captions_.above)}.inset(padding_ + 4, 0);
    const double size = captions_.above * 0.6;
    canvas.line(std::to_string(number_), above, {size, true},
                solved ? palette.quiet_text : palette.card.text);
    if (solved) {
        // TRANSLATORS: Over a solved board, which may be narrow.
        canvas.line(tr("✓ in {guesses}", standing_.solved_in),
                    {above.x + size, above.y, above.width - size, above.height}, {size, false, Align::right},
                    palette.quiet_text);
    }
    const Box below{padding_, all.bottom() - captions_.below - padding_ / 2, all.width - 2 * padding_,
                    static_cast<double>(captions_.below)};
    if (!standing_.missed.empty()) {
        const TextStyle style{below.height * 0.65, true, Align::centre};
        const double fitting = style.size * below.width / text_width(standing_.missed, style);
        canvas.line(standing_.missed, below, {std::min(style.size, fitting), true, Align::centre},
                    palette.card.text);
    }
}

}  // namespace inkling::gui
