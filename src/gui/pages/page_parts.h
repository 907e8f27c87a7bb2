#pragma once

#include <string>

#include "inkling/gui/forms/parts.h"

// What a Page shows round its blocks.
namespace inkling::gui {

// A subtitle that leads to a choice.
class SubtitleButton : public PaintedButton {
public:
    using PaintedButton::PaintedButton;

    void set_text(const std::string& text);
    [[nodiscard]] double natural_width(double unit) const;

private:
    void paint(Canvas& canvas, const platform::ButtonState& state) override;

    std::string text_;
};

// Hidden at first. A screen reader speaks it when it is shown.
class PageMessage : public PaintedWindow, public Block {
public:
    PageMessage(wxWindow* parent, const Theme& theme, const std::string& text);

    [[nodiscard]] double height_for(double width, double unit) const override;
    void set_box(const Box& box, double unit) override;

private:
    void paint(Canvas& canvas) override;

    Text* text_;
    double unit_ = 1;
};

}  // namespace inkling::gui
