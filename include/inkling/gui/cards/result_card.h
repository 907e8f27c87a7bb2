#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "inkling/core/words/definitions.h"
#include "inkling/gui/cards/statistics_view.h"
#include "inkling/gui/widgets/button.h"
#include "inkling/gui/widgets/commands.h"
#include "inkling/gui/widgets/label.h"

namespace inkling::gui {

struct Ending {
    std::string heading;
    std::string reveal;  // the secret, where the board does not show it
    Definition definition;
    std::optional<StatisticsChart> chart;
    std::vector<std::pair<command::Id, std::string>> buttons;  // the main one first
};

// Takes the keyboard's place when a game ends. It takes no focus, so a doubled Enter presses nothing.
class ResultCard : public PaintedWindow {
public:
    ResultCard(wxWindow* parent, const Theme& theme, const Ending& ending);

    void set_countdown(const std::string& text);
    void arrange(const Box& box, double unit);

private:
    void paint(Canvas& canvas) override;
    void arrange_headings();
    [[nodiscard]] Box band(double top, double bottom) const;

    Label* heading_;
    Label* reveal_ = nullptr;
    Label* countdown_;
    Label* definition_;
    StatisticsView* statistics_ = nullptr;
    std::vector<Button*> buttons_;
    double unit_ = 1;
};

}  // namespace inkling::gui
