#include "inkling/gui/pages/archive_dialog.h"

#include <wx/panel.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/titles.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/board/tile_art.h"
#include "inkling/gui/platform/wx_text.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {
namespace {

constexpr double kDayPitch = 54;
constexpr Box kCalendar{20, 104, 7 * kDayPitch, 6 * kDayPitch};
constexpr double kArchiveWidth = kCalendar.width + 2 * kCalendar.x;
constexpr double kArchiveHeight = kCalendar.y + kCalendar.height + 48;
constexpr double kCloseHeight = 34;

Colour colour_of(Outcome outcome) {
    switch (outcome) {
    case Outcome::won:
        return Colour::correct;
    case Outcome::lost:
        return Colour::absent;
    case Outcome::playing:
        break;
    }
    return Colour::present;
}

std::string legend_text(Outcome outcome) {
    switch (outcome) {
    case Outcome::won:
        return tr_in("a puzzle in the archive", "won");
    case Outcome::lost:
        return tr_in("a puzzle in the archive", "lost");
    case Outcome::playing:
        break;
    }
    return tr_in("a puzzle in the archive", "unfinished");
}

std::string day_name(const std::string& date, int number, std::optional<Outcome> outcome) {
    if (!outcome) {
        return tr("{date}, puzzle {number}, not played", date, number);
    }
    switch (*outcome) {
    case Outcome::won:
        return tr("{date}, puzzle {number}, won", date, number);
    case Outcome::lost:
        return tr("{date}, puzzle {number}, lost", date, number);
    case Outcome::playing:
        break;
    }
    return tr("{date}, puzzle {number}, unfinished", date, number);
}

std::chrono::year_month month_of(int number) {
    const std::chrono::year_month_day day{puzzle_date(number)};
    return day.year() / day.month();
}

}  // namespace

class DayButton : public PaintedButton {
public:
    using PaintedButton::PaintedButton;

    void show(int number, int today, std::optional<Outcome> outcome) {
        number_ = number;
        is_today_ = number == today;
        outcome_ = outcome;
        Enable(number >= 0 && number <= today);
        const std::string date = app::long_date(puzzle_date(number), puzzle_date(today));
        platform::set_name(*this, IsEnabled() ? day_name(date, number, outcome) : date);
        Refresh();
    }

    [[nodiscard]] int number() const { return number_; }

private:
    void paint(Canvas& canvas, const platform::ButtonState& state) override {
        const Palette palette = theme().palette();
        const Box& box = canvas.bounds();
        Ink ink = outcome_ ? palette.mark(colour_of(*outcome_)) : palette.card;
        if (IsEnabled()) {
            paint_face(canvas, box, ink, 7, state);
            canvas.line(is_today_ ? tr("today") : tr_in("a puzzle's number", "#{number}", number_),
                        {0, 30, box.width, 12}, {10, is_today_, Align::centre}, ink.text);
        } else {
            ink.text = palette.quiet_text;
        }
        const unsigned day{std::chrono::year_month_day{puzzle_date(number_)}.day()};
        canvas.line(std::to_string(day), {0, 8, box.width, 22}, {16, IsEnabled(), Align::centre}, ink.text);
        if (outcome_) {
            paint_shape(canvas, box.inset(1), colour_of(*outcome_), ink.text);
        }
    }

    int number_ = 0;
    bool is_today_ = false;
    std::optional<Outcome> outcome_;
};

ArchiveDialog::ArchiveDialog(wxWindow* parent, const Theme& theme, app::History& history,
                             app::StatisticsScope scope, int todays_number, int start_at)
    : wxDialog(parent, wxID_ANY, wx(tr("Archive"))),
      theme_(&theme),
      history_(&history),
      scope_(std::move(scope)),
      today_(todays_number) {
    auto* page = new wxPanel(this);
    platform::paint_with(*page, [this](Canvas& canvas) { paint(canvas); });
    title_ = new Label(page, theme, "");
    title_->arrange({110, 16, kArchiveWidth - 220, 30}, {20, true, Align::centre});
    summary_ = new Label(page, theme, "", Label::Tone::quiet);
    summary_->arrange({20, 48, kArchiveWidth - 40, 20}, {13, false, Align::centre});
    add_page_button(page, "«", tr("Previous year"), -12, 20);
    add_page_button(page, "‹", tr("Previous month"), -1, 62);
    add_page_button(page, "›", tr("Next month"), 1, kArchiveWidth - 102);
    add_page_button(page, "»", tr("Next year"), 12, kArchiveWidth - 60);
    for (int day = 0; day < 31; ++day) {
        auto* button = new DayButton(page, theme);
        button->Bind(wxEVT_BUTTON, [this, button](wxCommandEvent&) {
            chosen_ = button->number();
            EndModal(wxID_OK);
        });
        days_.push_back(button);
    }
    close_ = new Button(page, theme, wxID_CANCEL, tr("Close"), Button::Look::secondary);
    const double close_width = std::max(80.0, close_->natural_width(kCloseHeight));
    place(*close_, {kCalendar.right() - 3 - close_width, kCalendar.bottom(), close_width, kCloseHeight});
    Bind(wxEVT_CHAR_HOOK, &ArchiveDialog::on_key, this);
    SetClientSize(FromDIP(wxSize(static_cast<int>(kArchiveWidth), static_cast<int>(kArchiveHeight))));
    CentreOnParent();
    go_to(start_at);
}

void ArchiveDialog::add_page_button(wxWindow* page, const std::string& text, const std::string& name,
                                    int months, double x) {
    auto* button = new Button(page, *theme_, wxID_ANY, "", Button::Look::link);
    button->set_text(text, name);
    place(*button, {x, 8, 40, 46});
    button->Bind(wxEVT_BUTTON,
                 [this, months](wxCommandEvent&) { turn_to(month_ + std::chrono::months(months)); });
}

std::optional<int> ArchiveDialog::choose() {
    ShowModal();
    return chosen_;
}

void ArchiveDialog::turn_to(std::chrono::year_month month) {
    month_ = std::clamp(month, month_of(0), month_of(today_));
    const int first = puzzle_number(Date{month_ / 1});
    const int last = puzzle_number(Date{month_ / std::chrono::last});
    const auto outcomes = history_->puzzle_outcomes(scope_, first, last);
    const int first_cell = static_cast<int>(std::chrono::weekday{puzzle_date(first)}.iso_encoding()) - 1;
    for (int day = 0; day < std::ssize(days_); ++day) {
        const auto played = outcomes.find(first + day);
        const auto [week, weekday] = std::div(first_cell + day, 7);
        days_[day]->Show(first + day <= last);
        days_[day]->show(first + day, today_,
                         played == outcomes.end() ? std::nullopt : std::optional(played->second));
        place(*days_[day],
              Box{kCalendar.x + weekday * kDayPitch, kCalendar.y + week * kDayPitch, kDayPitch, kDayPitch}
                  .inset(3));
    }
    title_->set_text(app::month_title(month_));
    summary_->set_text(app::scope_name(scope_));
}

void ArchiveDialog::go_to(int number) {
    number = std::clamp(number, 0, today_);
    turn_to(month_of(number));
    days_[number - days_.front()->number()]->SetFocus();
}

void ArchiveDialog::on_key(wxKeyEvent& event) {
    const std::map<int, int> steps{{WXK_LEFT, -1}, {WXK_RIGHT, 1},    {WXK_UP, -7},
                                   {WXK_DOWN, 7},  {WXK_PAGEUP, -28}, {WXK_PAGEDOWN, 28}};
    const auto step = steps.find(event.GetKeyCode());
    const auto* day = dynamic_cast<const DayButton*>(FindFocus());
    if (day != nullptr && step != steps.end()) {
        go_to(day->number() + step->second);
    } else if (event.GetKeyCode() == WXK_ESCAPE) {
        // The dialog does this itself only if its Close is a native button.
        EndModal(wxID_CANCEL);
    } else {
        event.Skip();
    }
}

void ArchiveDialog::paint(Canvas& canvas) const {
    const Palette palette = theme_->palette();
    canvas.fill(canvas.bounds(), palette.page.fill);
    double x = kCalendar.x;
    for (int day = 0; day < 7; ++day) {
        canvas.line(app::weekday_abbreviation(std::chrono::Monday + std::chrono::days(day)),
                    {x, kCalendar.y - 22, kDayPitch, 20}, {12, false, Align::centre}, palette.quiet_text);
        x += kDayPitch;
    }
    paint_legend(canvas);
}

void ArchiveDialog::paint_legend(Canvas& canvas) const {
    constexpr TextStyle kStyle{12};
    constexpr double kIndent = 24;
    const Palette palette = theme_->palette();
    const double end = kCalendar.right() - 6 - bounds_of(*close_).width;
    double x = kCalendar.x + 3;
    for (const Outcome outcome : {Outcome::won, Outcome::lost, Outcome::playing}) {
        const Box swatch{x, kArchiveHeight - 40, 18, 18};
        const Ink ink = palette.mark(colour_of(outcome));
        canvas.fill(swatch, ink.fill, 4);
        paint_shape(canvas, {swatch.centre().x - 42, swatch.centre().y - 8, 50, 50}, colour_of(outcome),
                    ink.text);
        const std::string text = legend_text(outcome);
        canvas.line(text, {x + kIndent, swatch.y, end - x - kIndent, 18}, kStyle, palette.quiet_text);
        x += kIndent + std::max(44.0, text_width(text, kStyle) + 8);
    }
}

}  // namespace inkling::gui
