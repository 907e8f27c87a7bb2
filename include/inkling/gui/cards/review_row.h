#pragma once

#include <string>
#include <vector>

#include "inkling/gui/widgets/button.h"
#include "inkling/solver/solver.h"

namespace inkling::gui {

// One reviewed guess. It is a button, so that Tab reads the review row by row; pressing it lists every
// word that was left.
class ReviewRow : public PaintedButton {
public:
    ReviewRow(wxWindow* parent, const Theme& theme, solver::GuessReview review, const Clues& earlier);

    void toggle_words();
    // Returns the height that it took.
    double arrange(Point corner, double width, double unit);

private:
    void paint(Canvas& canvas, const platform::ButtonState& state) override;
    void paint_meter(Canvas& canvas, const Box& line, const std::string& name, double indent, int value,
                     Colour colour) const;
    void describe();

    solver::GuessReview review_;
    std::string remarks_;
    std::string words_left_;
    bool all_words_ = false;
    double unit_ = 1;
    Box remarks_box_;
    Box words_box_;
};

}  // namespace inkling::gui
