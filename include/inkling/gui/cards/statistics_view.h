#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkling/app/history/statistics.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

// Statistics as they are shown.
struct StatisticsChart {
    app::Statistics statistics;
    bool streaks = true;  // practice has none, and shows its average instead
    int fewest_guesses = 1;
    std::optional<int> highlight;  // the bar of the game just won
};

// Of one kind of game, or of all that count.
StatisticsChart chart_for(app::History& history, const app::StatisticsScope& scope,
                          std::optional<app::GameKind> kind, Date today);

// The headline figures and a bar chart: side by side in a low box, and stacked in a tall one.
class StatisticsView : public PaintedWindow {
public:
    StatisticsView(wxWindow* parent, const Theme& theme);

    void show(const StatisticsChart& chart);
    // So that Tab takes a screen reader to it, which hears `title` and then the figures.
    void make_focusable(const std::string& title);

    [[nodiscard]] bool AcceptsFocus() const override { return focusable_; }
    [[nodiscard]] bool AcceptsFocusRecursively() const override { return focusable_; }

private:
    struct Figure {
        std::string value;
        std::string caption;
        std::string spoken;  // the two together
    };

    [[nodiscard]] std::string summary(const std::string& title) const;
    void paint(Canvas& canvas) override;
    void paint_figures(Canvas& canvas, const Box& box) const;
    void paint_bars(Canvas& canvas, const Box& box) const;

    StatisticsChart chart_;
    bool focusable_ = false;
    std::vector<Figure> figures_;
};

}  // namespace inkling::gui
