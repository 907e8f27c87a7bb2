#pragma once

#include <string>

#include "inkling/gui/board/board_grid.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

// What one of several boards lies on: its number, how it ended, and a ring while it is picked.
class BoardPlate : public PaintedWindow {
public:
    struct Standing {
        int solved_in = 0;   // 0 while it is not
        std::string missed;  // its word, once the game is lost
        bool picked = false;

        bool operator==(const Standing&) const = default;
    };

    BoardPlate(wxWindow* parent, const Theme& theme, int number);

    void show(const Standing& standing);
    void arrange(const Box& box, BoardCaptions captions, int padding);

    [[nodiscard]] const Standing& standing() const { return standing_; }

private:
    void paint(Canvas& canvas) override;
    [[nodiscard]] std::string name() const;

    int number_;
    Standing standing_;
    BoardCaptions captions_;
    double padding_ = 0;
};

}  // namespace inkling::gui
