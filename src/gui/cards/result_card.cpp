#include "inkling/gui/cards/result_card.h"

#include <algorithm>
#include <cmath>

#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {
namespace {

// Several missed words, which take the room of the countdown and the definition.
bool is_long(const std::string& reveal) {
    return from_utf8(reveal).size() > 25;
}

std::string senses_text(const Definition& definition, size_t most) {
    std::string text;
    for (size_t index = 0; index < std::min(most, definition.senses.size()); ++index) {
        const auto& [part_of_speech, meaning] = definition.senses[index];
        text += tr("{}({}) {}", index == 0 ? printable(definition.headword) + " " : "\n",
                   printable(part_of_speech), printable(meaning));
    }
    return text;
}

}  // namespace

ResultCard::ResultCard(wxWindow* parent, const Theme& theme, const Ending& ending)
    : PaintedWindow(parent, theme) {
    // Built unseen, so that a screen reader hears it once, when it is whole.
    Hide();
    platform::set_name(*this, tr("Result"));
    heading_ = new Label(this, theme, ending.heading);
    heading_->make_notification();
    if (!ending.reveal.empty()) {
        reveal_ = new Label(this, theme, printable(ending.reveal), Label::Tone::normal,
                            is_long(ending.reveal) ? Label::Flow::paragraph : Label::Flow::line);
        reveal_->make_notification();
    }
    countdown_ = new Label(this, theme, "", Label::Tone::quiet);
    definition_ = new Label(this, theme, senses_text(ending.definition, ending.chart ? 1 : 2),
                            Label::Tone::quiet, Label::Flow::paragraph);
    if (!ending.definition.senses.empty()) {
        definition_->SetToolTip(wx(senses_text(ending.definition, ending.definition.senses.size())));
    }
    if (ending.chart) {
        statistics_ = new StatisticsView(this, theme);
        statistics_->show(*ending.chart);
    }
    for (const auto& [id, text] : ending.buttons) {
        buttons_.push_back(new Button(this, theme, id, text,
                                      buttons_.empty() ? Button::Look::primary : Button::Look::secondary));
    }
}

void ResultCard::arrange(const Box& box, double unit) {
    unit_ = unit;
    place(*this, box);
    const double left = std::round(18 * unit);
    const double width = bounds_of(*this).width - 2 * left;
    const auto band = [&](double top, double bottom) {
        return Box{left, top * unit, width, (bottom - top) * unit};
    };
    const auto narrowed = [](Box line, double by) {
        line.width -= by;
        return line;
    };
    const double small = std::max(10.0, 12.5 * unit);
    // A loss has the longest heading, so the countdown moves down beside the secret, or goes if that is long
    // too.
    const double countdown_width = 12.5 * small;
    const bool crowded = reveal_ != nullptr && is_long(reveal_->text());
    countdown_->Show(!crowded);
    const Box countdown_line = reveal_ != nullptr ? band(34, 54) : band(12, 38);
    countdown_->arrange(
        {countdown_line.right() - countdown_width, countdown_line.y, countdown_width, countdown_line.height},
        {small - 0.5 * unit, false, Align::right});
    heading_->arrange(reveal_ != nullptr ? band(9, 35) : narrowed(band(11, 37), countdown_width),
                      {20 * unit, true});
    if (reveal_ != nullptr) {
        reveal_->arrange(crowded ? band(38, 89) : narrowed(band(34, 54), countdown_width),
                         {(crowded ? 13 : 15) * unit, true});
    }
    const double figures_top = reveal_ != nullptr ? 89 : 79;
    definition_->arrange(statistics_ != nullptr ? band(figures_top - 36, figures_top) : band(62, 146),
                         {small});
    if (statistics_ != nullptr) {
        place(*statistics_, band(figures_top, 150));
    }
    arrange_buttons(band(154, 190));
}

void ResultCard::arrange_buttons(const Box& row) {
    const double gap = std::round(10 * unit_);
    const double pitch = (row.width + gap) / static_cast<double>(buttons_.size());
    double x = row.x;
    for (Button* button : buttons_) {
        place(*button, {x, row.y, pitch - gap, row.height});
        x += pitch;
    }
}

void ResultCard::paint(Canvas& canvas) {
    canvas.fill(canvas.bounds(), theme().palette().card.fill, 12 * unit_);
}

}  // namespace inkling::gui
