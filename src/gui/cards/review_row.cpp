#include "inkling/gui/cards/review_row.h"

#include <algorithm>
#include <cmath>

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/board/tile_art.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {
namespace {

constexpr double kRowPadding = 10;

TextStyle remark_style(double unit) {
    return {std::max(10.0, 12.5 * unit)};
}

TextStyle words_style(double unit) {
    return {std::max(9.0, 11 * unit)};
}

std::string verdict_on(const solver::GuessReview& review) {
    if (review.before == 1) {
        return review.clue.marks.solved() ? tr("The only word left")
                                          : tr("Only {} was left", review.best.text());
    }
    if (review.lost < 0.005) {
        return review.proved ? tr("As good as any guess") : tr("As good as the best found");
    }
    return tr("{}: {}, {:.2f} guesses better", review.proved ? tr("Proved best") : tr("Best found"),
              review.best.text(), review.lost);
}

}  // namespace

ReviewRow::ReviewRow(wxWindow* parent, const Theme& theme, solver::GuessReview review, const Clues& earlier)
    : PaintedButton(parent, theme), review_(std::move(review)), remarks_(verdict_on(review_)) {
    for (const std::string& remark : app::remarks_on(review_.clue, earlier)) {
        remarks_ += "\n" + remark;
    }
    describe();
}

void ReviewRow::toggle_words() {
    all_words_ = !all_words_;
    describe();
}

std::string ReviewRow::counts(std::string_view arrow) const {
    return tr("{} {} {}", app::grouped(review_.before), arrow, app::word_count(std::ssize(review_.left)));
}

void ReviewRow::describe() {
    // A window cannot be taller than 32,767 pixels, so even the whole list has an end.
    const size_t most = all_words_ ? 2500 : 8;
    const size_t shown = review_.left.size() <= most + 1 ? review_.left.size() : most;
    words_left_.clear();
    for (size_t index = 0; index < shown && !review_.clue.marks.solved(); ++index) {
        words_left_ += (index == 0 ? tr("Left: ") : ", ") + review_.left[index].text();
    }
    if (shown < review_.left.size()) {
        words_left_ += tr(" and {} more", app::grouped(static_cast<long long>(review_.left.size() - shown)));
        words_left_ += all_words_ ? "" : tr(" (show all)");
    }
    std::string spoken = tr("{}, {}, skill {}, luck {}. {}. {}", review_.clue.guess.text(), counts(tr("to")),
                            review_.skill, review_.luck, remarks_, words_left_);
    for (size_t end = spoken.find('\n'); end != std::string::npos; end = spoken.find('\n', end)) {
        spoken.replace(end, 1, ". ");
    }
    platform::set_name(*this, spoken);
}

double ReviewRow::arrange(wxPoint corner, double width, double unit) {
    unit_ = unit;
    const double padding = std::round(kRowPadding * unit);
    const auto text_box = [&](const std::string& text, const TextStyle& style, double top) {
        return Box{padding, top, width - 2 * padding,
                   text.empty() ? 0 : measure_text(text, style, width - 2 * padding).height};
    };
    remarks_box_ = text_box(remarks_, remark_style(unit), std::round(86 * unit));
    words_box_ = text_box(words_left_, words_style(unit), remarks_box_.bottom() + std::round(4 * unit));
    const double height = words_box_.bottom() + padding;
    place(*this, {static_cast<double>(corner.x), static_cast<double>(corner.y), width, height});
    return height;
}

void ReviewRow::paint(Canvas& canvas, const platform::ButtonState& state) {
    const Palette palette = theme().palette();
    if (state.focused) {
        canvas.outline(canvas.bounds(), palette.page.text, 8 * unit_, 2);
    }
    const auto line_at = [&](double top, double height) {
        return Box{remarks_box_.x, top * unit_, remarks_box_.width, std::round(height * unit_)};
    };
    Box top = line_at(kRowPadding, 28);
    const double counts_width = 112 * unit_;
    canvas.line(counts("→"), {top.right() - counts_width, top.y, counts_width, top.height},
                {12 * unit_, false, Align::right}, palette.quiet_text);
    top.width -= counts_width;
    paint_clue(canvas, top, review_.clue, theme());
    paint_meter(canvas, line_at(44, 18), tr("Skill"), review_.skill, Colour::correct);
    paint_meter(canvas, line_at(63, 18), tr("Luck"), review_.luck, Colour::present);
    canvas.paragraph(remarks_, remarks_box_, remark_style(unit_), palette.card.text);
    canvas.paragraph(words_left_, words_box_, words_style(unit_), palette.quiet_text);
}

void ReviewRow::paint_meter(Canvas& canvas, const Box& line, const std::string& name, int value,
                            Colour colour) const {
    const Palette palette = theme().palette();
    const double size = std::max(9.0, 12 * unit_);
    canvas.line(name, line, {size}, palette.quiet_text);
    canvas.line(std::to_string(value), line, {size, true, Align::right}, palette.card.text);
    const double thickness = std::round(9 * unit_);
    Box track{std::round(line.x + 3.3 * size), std::round(line.centre().y - thickness / 2),
              line.width - 5.6 * size, thickness};
    canvas.fill(track, palette.button.fill, thickness);
    if (value > 0) {
        track.width = std::max(thickness, track.width * value / 99);
        canvas.fill(track, palette.mark(colour).fill, thickness);
    }
}

}  // namespace inkling::gui
