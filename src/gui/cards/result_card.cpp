#include "inkling/gui/cards/result_card.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {
namespace {

// Several missed words, which take the room of the countdown and the definition.
bool is_long(const std::string& reveal) {
    return from_utf8(reveal).size() > 25;
}

double small_size(double unit) {
    return std::max(10.0, 12.5 * unit);
}

std::string senses_text(const Definition& definition, size_t most) {
    std::string text;
    for (size_t index = 0; index < std::min(most, definition.senses.size()); ++index) {
        const auto& [part_of_speech, meaning] = definition.senses[index];
        text += fmt::format("{}({}) {}", index == 0 ? printable(definition.headword) + " " : "\n",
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

void ResultCard::set_countdown(const std::string& text) {
    countdown_->set_text(text);
    arrange_headings();
}

Box ResultCard::band(double top, double bottom) const {
    const double left = std::round(18 * unit_);
    return {left, top * unit_, bounds_of(*this).width - 2 * left, (bottom - top) * unit_};
}

void ResultCard::arrange(const Box& box, double unit) {
    unit_ = unit;
    place(*this, box);
    arrange_headings();
    const double figures_top = reveal_ != nullptr ? 89 : 79;
    definition_->arrange(statistics_ != nullptr ? band(figures_top - 36, figures_top) : band(62, 146),
                         {small_size(unit)});
    if (statistics_ != nullptr) {
        place(*statistics_, band(figures_top, 150));
    }
    arrange_buttons(buttons_, band(154, 190), std::round(10 * unit));
}

// A loss has the longest heading, so the countdown moves down beside the secret. It goes if the two cannot
// share a line.
void ResultCard::arrange_headings() {
    const TextStyle heading_style{20 * unit_, true};
    const TextStyle countdown_style{small_size(unit_) - 0.5 * unit_, false, Align::right};
    const bool revealing = reveal_ != nullptr;
    const bool crowded = revealing && is_long(reveal_->text());
    Label& neighbour = revealing ? *reveal_ : *heading_;
    const TextStyle style = revealing ? TextStyle{15 * unit_, true} : heading_style;
    Box line = revealing ? band(34, 54) : band(11, 37);

    const double spare = line.width - least_text_width(neighbour.text(), style) - 2;
    const double wanted =
        std::max(12.5 * small_size(unit_), text_width(countdown_->text(), countdown_style) + 1);
    const double width = std::min(wanted, spare);
    const bool shown = !crowded && width > least_text_width(countdown_->text(), countdown_style);
    const Box countdown_line = revealing ? line : band(12, 38);
    countdown_->Show(shown);
    countdown_->arrange({line.right() - width, countdown_line.y, width, countdown_line.height},
                        countdown_style);
    line.width -= shown ? width : 0;
    if (revealing) {
        heading_->arrange(band(9, 35), heading_style);
    }
    neighbour.arrange(crowded ? band(38, 89) : line, crowded ? TextStyle{13 * unit_, true} : style);
}

void ResultCard::paint(Canvas& canvas) {
    canvas.fill(canvas.bounds(), theme().palette().card.fill, 12 * unit_);
}

}  // namespace inkling::gui
