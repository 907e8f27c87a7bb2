#include "inkling/gui/cards/review_row.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/review.h"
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

double meter_text_size(double unit) {
    return std::max(9.0, 12 * unit);
}

std::string words_left_text(const solver::GuessReview& review, bool all_words) {
    if (review.clue.marks.solved() || review.left.empty()) {
        return "";
    }
    // A window cannot be taller than 32,767 pixels, so even the whole list has an end.
    const std::ptrdiff_t most = all_words ? 2500 : 8;
    const std::ptrdiff_t shown = std::ssize(review.left) <= most + 1 ? std::ssize(review.left) : most;
    std::string words;
    for (std::ptrdiff_t index = 0; index < shown; ++index) {
        words += (index == 0 ? "" : ", ") + review.left[index].text();
    }
    const std::ptrdiff_t more = std::ssize(review.left) - shown;
    if (more == 0) {
        // TRANSLATORS: The words that could still be the secret.
        return tr("Left: {words}", words);
    }
    return all_words ? tr_n(more, "Left: {words} and {count} more", "Left: {words} and {count} more", words,
                            app::grouped(more))
                     : tr_n(more, "Left: {words} and {count} more (show all)",
                            "Left: {words} and {count} more (show all)", words, app::grouped(more));
}

}  // namespace

ReviewRow::ReviewRow(wxWindow* parent, const Theme& theme, solver::GuessReview review, const Clues& earlier)
    : PaintedButton(parent, theme),
      review_(std::move(review)),
      remarks_(app::short_text(app::verdict_on(review_))) {
    for (const std::string& remark : app::remarks_on(review_.clue, earlier)) {
        remarks_ += "\n" + remark;
    }
    describe();
}

void ReviewRow::toggle_words() {
    all_words_ = !all_words_;
    describe();
}

void ReviewRow::describe() {
    words_left_ = words_left_text(review_, all_words_);
    const auto left = std::ssize(review_.left);
    // TRANSLATORS: Spoken for a reviewed guess, which narrowed the possible words from one number to the
    // other.
    const std::string figures =
        tr_n(left, "{guess}, {before} to {count} word, skill {skill}, luck {luck}",
             "{guess}, {before} to {count} words, skill {skill}, luck {luck}", review_.clue.guess.text(),
             app::grouped(review_.before), app::grouped(left), review_.skill, review_.luck);
    std::string spoken = fmt::format("{}. {}. {}", figures, remarks_, words_left_);
    for (size_t end = spoken.find('\n'); end != std::string::npos; end = spoken.find('\n', end)) {
        spoken.replace(end, 1, ". ");
    }
    platform::set_name(*this, spoken);
}

double ReviewRow::arrange(Point corner, double width, double unit) {
    unit_ = unit;
    const double padding = std::round(kRowPadding * unit);
    const auto text_box = [&](const std::string& text, const TextStyle& style, double top) {
        return Box{padding, top, width - 2 * padding,
                   text.empty() ? 0 : measure_text(text, style, width - 2 * padding).height};
    };
    remarks_box_ = text_box(remarks_, remark_style(unit), std::round(86 * unit));
    words_box_ = text_box(words_left_, words_style(unit), remarks_box_.bottom() + std::round(4 * unit));
    const double height = words_box_.bottom() + padding;
    place(*this, {corner.x, corner.y, width, height});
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
    const auto left = std::ssize(review_.left);
    const std::string counts = tr_n(left, "{before} → {count} word", "{before} → {count} words",
                                    app::grouped(review_.before), app::grouped(left));
    const TextStyle counts_style{12 * unit_, false, Align::right};
    const double counts_width = std::max(112 * unit_, least_text_width(counts, counts_style));
    canvas.line(counts, {top.right() - counts_width, top.y, counts_width, top.height}, counts_style,
                palette.quiet_text);
    top.width -= counts_width;
    paint_clue(canvas, top, review_.clue, theme());
    const std::string skill = tr("Skill");
    const std::string luck = tr("Luck");
    const double size = meter_text_size(unit_);
    const double indent =
        std::max({2.8 * size, text_width(skill, {size}), text_width(luck, {size})}) + 0.5 * size;
    paint_meter(canvas, line_at(44, 18), skill, indent, review_.skill, Colour::correct);
    paint_meter(canvas, line_at(63, 18), luck, indent, review_.luck, Colour::present);
    canvas.paragraph(remarks_, remarks_box_, remark_style(unit_), palette.card.text);
    canvas.paragraph(words_left_, words_box_, words_style(unit_), palette.quiet_text);
}

void ReviewRow::paint_meter(Canvas& canvas, const Box& line, const std::string& name, double indent,
                            int value, Colour colour) const {
    const Palette palette = theme().palette();
    const double size = meter_text_size(unit_);
    canvas.line(name, line, {size}, palette.quiet_text);
    canvas.line(std::to_string(value), line, {size, true, Align::right}, palette.card.text);
    const double thickness = std::round(9 * unit_);
    Box track{std::round(line.x + indent), std::round(line.centre().y - thickness / 2),
              line.width - indent - 2.3 * size, thickness};
    canvas.fill(track, palette.button.fill, thickness);
    if (value > 0) {
        track.width = std::max(thickness, track.width * value / 99);
        canvas.fill(track, palette.mark(colour).fill, thickness);
    }
}

}  // namespace inkling::gui
