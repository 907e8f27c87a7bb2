#pragma once

#include <wx/scrolwin.h>

#include <string>
#include <vector>

#include "inkling/gui/cards/review_row.h"
#include "inkling/gui/widgets/label.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

// The review of a finished game, beside the board.
class ReviewPanel : public PaintedWindow {
public:
    ReviewPanel(wxWindow* parent, const Theme& theme);

    void show(const std::vector<solver::GuessReview>& reviews);
    void arrange(const Box& box, double unit);

private:
    void paint(Canvas& canvas) override;
    void arrange_rows();

    Label* title_;
    Label* status_;
    wxScrolledWindow* list_;
    std::vector<ReviewRow*> rows_;
    Button* close_;
    double unit_ = 1;
};

}  // namespace inkling::gui
