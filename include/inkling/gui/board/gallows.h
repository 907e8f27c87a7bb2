#pragma once

#include <vector>

#include "inkling/core/hangman/figure.h"
#include "inkling/gui/widgets/animation.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

// Hangman's drawing. It holds the keyboard focus.
class Gallows : public PaintedWindow {
public:
    Gallows(wxWindow* parent, const Theme& theme);

    // Parts that were not there before fade in.
    void show(std::vector<FigurePart> parts, bool hanged);

    [[nodiscard]] bool AcceptsFocus() const override { return true; }
    [[nodiscard]] bool AcceptsFocusRecursively() const override { return true; }

private:
    void paint(Canvas& canvas) override;

    std::vector<FigurePart> parts_;
    size_t settled_ = 0;
    bool hanged_ = false;
    Animation fade_;
};

}  // namespace inkling::gui
