#include "inkling/gui/cards/statistics_view.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "inkling/app/wording/messages.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/platform.h"

namespace inkling::gui {
namespace {

std::string average_guesses(const app::Statistics& statistics) {
    double total = 0;
    for (size_t index = 0; index < statistics.distribution.size(); ++index) {
        total += static_cast<double>(index + 1) * statistics.distribution[index];
    }
    return statistics.won == 0 ? "–" : app::fixed(total / statistics.won, 1);
}

}  // namespace

StatisticsChart chart_for(app::History& history, const app::StatisticsScope& scope,
                          std::optional<app::GameKind> kind, Date today) {
    return {.statistics = app::statistics(history, scope, kind, today),
            .streaks = kind != app::GameKind::practice,
            .fewest_guesses = scope.boards};
}

StatisticsView::StatisticsView(wxWindow* parent, const Theme& theme) : PaintedWindow(parent, theme) {
    platform::set_role(*this, platform::Role::image);
}

void StatisticsView::show(const StatisticsChart& chart) {
    chart_ = chart;
    const app::Statistics& statistics = chart.statistics;
    const std::string played = app::grouped(statistics.played);
    const int percent = statistics.win_percent();
    figures_ = {{played, tr_in("under a number of games", "played"),
                 tr_n(statistics.played, "{count} played", "{count} played", played)},
                {tr("{percent}%", percent), tr_in("under a percentage of games", "won"),
                 tr("{percent}% won", percent)}};
    if (chart.streaks) {
        const std::string current = app::grouped(statistics.current_streak);
        const std::string best = app::grouped(statistics.max_streak);
        figures_.push_back({current, tr_in("under the current streak", "streak"),
                            tr_in("the current streak", "{length} streak", current)});
        figures_.push_back({best, tr_in("under the longest streak", "best"),
                            tr_in("the longest streak", "{length} best", best)});
    } else {
        const std::string average = average_guesses(statistics);
        figures_.push_back({average, tr_in("under the guesses per win", "average"),
                            tr_in("guesses per win", "{guesses} average", average)});
    }
    platform::set_name(*this, summary(tr("Statistics")));
    Refresh();
}

void StatisticsView::make_focusable(const std::string& title) {
    focusable_ = true;
    SetCanFocus(true);
    platform::set_name(*this, summary(title));
    for (const auto& change : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
        Bind(change, [this](wxFocusEvent& event) {
            Refresh();
            event.Skip();
        });
    }
}

std::string StatisticsView::summary(const std::string& title) const {
    std::vector<std::string> facts{title};
    for (const Figure& figure : figures_) {
        facts.push_back(figure.spoken);
    }
    for (size_t index = 0; index < chart_.statistics.distribution.size(); ++index) {
        if (const int wins = chart_.statistics.distribution[index]; wins > 0) {
            facts.push_back(
                tr_n(wins, "{count} won on guess {guess}", "{count} won on guess {guess}", wins, index + 1));
        }
    }
    return fmt::format("{}", fmt::join(facts, ", "));
}

void StatisticsView::paint(Canvas& canvas) {
    const Box& all = canvas.bounds();
    if (all.height * 3 < all.width) {
        paint_figures(canvas, Box{0, 0, all.width * 0.58, all.height}.inset(0, all.height * 0.14));
        paint_bars(canvas, {all.width * 0.62, 0, all.width * 0.38, all.height});
        return;
    }
    canvas.fill(all, theme().palette().card.fill, 12);
    if (HasFocus()) {
        canvas.outline(all, theme().palette().page.text, 12, 2);
    }
    const Box inside = all.inset(18, 14);
    paint_figures(canvas, {inside.x, inside.y, inside.width, inside.height * 0.28});
    paint_bars(canvas, {inside.x, inside.y + inside.height * 0.34, inside.width, inside.height * 0.66});
}

void StatisticsView::paint_figures(Canvas& canvas, const Box& box) const {
    const Palette palette = theme().palette();
    const double width = box.width / static_cast<double>(figures_.size());
    double x = box.x;
    for (const auto& [value, caption, spoken] : figures_) {
        canvas.line(value, Box{x, box.y, width, box.height * 0.6}.inset(width * 0.05, 0),
                    {box.height * 0.4, true, Align::centre}, palette.card.text);
        canvas.line(caption, {x, box.y + box.height * 0.6, width, box.height * 0.4},
                    {std::max(9.0, box.height * 0.23), false, Align::centre}, palette.quiet_text);
        x += width;
    }
}

void StatisticsView::paint_bars(Canvas& canvas, const Box& box) const {
    const Palette palette = theme().palette();
    const std::vector<int>& wins = chart_.statistics.distribution;
    const int last = static_cast<int>(wins.size());
    if (last < chart_.fewest_guesses) {
        return;
    }
    const int most = std::max(1, *std::max_element(wins.begin(), wins.end()));
    const double pitch = std::floor(box.height / (last - chart_.fewest_guesses + 1));
    const double size = std::min(pitch * 0.85, pitch * 0.3 + 7);
    const double thickness = std::round(pitch * 0.7);
    const double room = box.width - size * (2.4 + 0.6 * static_cast<double>(app::grouped(most).size()));
    for (int guesses = chart_.fewest_guesses; guesses <= last; ++guesses) {
        const int count = wins[guesses - 1];
        const double y = std::round(box.y) + (guesses - chart_.fewest_guesses) * pitch;
        const Box bar{std::round(box.x + size * 1.8), y, std::max(3.0, std::round(room * count / most)),
                      thickness};
        canvas.line(std::to_string(guesses), {box.x, y, size * 1.3, thickness}, {size, false, Align::right},
                    palette.quiet_text);
        const bool stands_out = chart_.highlight ? guesses == *chart_.highlight : count == most;
        canvas.fill(bar,
                    count == 0 ? palette.empty_outline
                               : palette.mark(stands_out ? Colour::correct : Colour::absent).fill,
                    thickness / 4);
        if (count > 0) {
            canvas.line(app::grouped(count), {bar.right() + size * 0.4, y, box.width, thickness}, {size},
                        palette.quiet_text);
        }
    }
}

}  // namespace inkling::gui
