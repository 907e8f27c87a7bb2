#include "inkling/gui/cards/review_panel.h"

#include <algorithm>
#include <cmath>

#include "inkling/core/base/translate.h"
#include "inkling/gui/widgets/commands.h"

namespace inkling::gui {

ReviewPanel::ReviewPanel(wxWindow* parent, const Theme& theme)
    : PaintedWindow(parent, theme),
      title_(new Label(this, theme, tr_in("title", "Review"))),
      status_(new Label(this, theme, tr("Thinking…"), Label::Tone::quiet)),
      list_(new wxScrolledWindow(this, wxID_ANY, wxPoint(0, 0), wxSize(1, 1), wxVSCROLL)),
      close_(new Button(this, theme, command::review, "", Button::Look::link)) {
    platform::set_name(*this, tr("Game review"));
    close_->set_text("×", tr("Close review"));
    list_->SetScrollRate(0, FromDIP(12));
    platform::paint_with(
        *list_, [&theme](Canvas& canvas) { canvas.fill(canvas.bounds(), theme.palette().card.fill); });
}

void ReviewPanel::show(const std::vector<solver::GuessReview>& reviews) {
    Clues earlier;
    int skill = 0;
    int luck = 0;
    for (const solver::GuessReview& review : reviews) {
        auto* row = new ReviewRow(list_, theme(), review, earlier);
        row->Bind(wxEVT_BUTTON, [this, row](wxCommandEvent&) {
            row->toggle_words();
            arrange_rows();
        });
        rows_.push_back(row);
        earlier.add(review.clue);
        skill += review.skill;
        luck += review.luck;
    }
    const auto mean = [&](int total) { return std::lround(total / static_cast<double>(reviews.size())); };
    status_->set_text(tr("Skill {skill} · luck {luck}", mean(skill), mean(luck)));
    arrange_rows();
    rows_.front()->SetFocus();
}

void ReviewPanel::arrange(const Box& box, double unit) {
    unit_ = unit;
    place(*this, box);
    const Box all = bounds_of(*this);
    const TextStyle title_style{17 * unit, true};
    const double title_width = std::max(80 * unit, text_width(title_->text(), title_style) + 1);
    title_->arrange({18 * unit, 12 * unit, title_width, 28 * unit}, title_style);
    status_->arrange({20 * unit + title_width, 12 * unit, all.width - 64 * unit - title_width, 28 * unit},
                     {12 * unit, false, Align::right});
    place(*close_, {all.width - 44 * unit, 6 * unit, 40 * unit, 40 * unit});
    place(*list_, {8 * unit, 44 * unit, all.width - 12 * unit, all.height - 54 * unit});
    arrange_rows();
}

void ReviewPanel::arrange_rows() {
    const Box room = bounds_of(*list_);
    const double top = list_->CalcScrolledPosition(wxPoint(0, 0)).y / units_per_dip(*list_);
    const auto stack = [&](double width) {
        int y = 0;
        for (ReviewRow* row : rows_) {
            y += static_cast<int>(row->arrange({0, top + y}, width, unit_));
        }
        return y;
    };
    int height = stack(room.width - std::round(4 * unit_));
    const bool scrolls = height > room.height;
    if (scrolls) {
        constexpr double kScrollbarWidth = 17;
        height = stack(room.width - kScrollbarWidth);
    }
    list_->ShowScrollbars(wxSHOW_SB_NEVER, scrolls ? wxSHOW_SB_ALWAYS : wxSHOW_SB_NEVER);
    list_->SetVirtualSize(1, scrolls ? FromDIP(height + 12) : 1);
}

void ReviewPanel::paint(Canvas& canvas) {
    canvas.fill(canvas.bounds(), theme().palette().card.fill, 12 * unit_);
}

}  // namespace inkling::gui
