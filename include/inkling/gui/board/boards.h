#pragma once

#include <wx/scrolwin.h>

#include <functional>
#include <vector>

#include "inkling/core/rules/round.h"
#include "inkling/gui/board/board_grid.h"
#include "inkling/gui/board/turn.h"

namespace inkling::gui {

// The rows of all the boards. It holds the keyboard focus, and scrolls when the tiles cannot shrink further.
class Boards : public wxScrolledCanvas {
public:
    Boards(wxWindow* parent, const Theme& theme, std::function<void(int row, int place)> on_click);

    // Keeps the rows that it has if they suit these rules.
    void reset(const Rules& rules);
    void arrange(const Box& box, double unit);
    void show(const Round& round, const app::Draft& draft);
    void keep_in_view(int row);

    // That row of each board that was still being played then.
    [[nodiscard]] std::vector<Turn*> live_turns(const Round& round, int row) const;
    [[nodiscard]] Turn& turn(int board, int row) const { return *turns_[board * rules_.turns + row]; }
    [[nodiscard]] int columns() const { return grid_.columns; }

private:
    void scroll_to_current_row();
    [[nodiscard]] wxPoint corner_of(int board, int row) const;

    const Theme* theme_;
    std::function<void(int, int)> on_click_;
    // Scrolling moves this alone, so that a row keeps its place on it while it shakes.
    PaintedWindow* sheet_;
    Rules rules_;
    std::vector<Turn*> turns_;
    BoardGrid grid_{};
    wxPoint origin_;
    int current_row_ = 0;
};

}  // namespace inkling::gui
