#pragma once

#include <span>

#include "inkling/app/wording/advice.h"
#include "inkling/gui/cards/side_panel.h"

namespace inkling::gui {

// A suggested guess: its tiles, the outlook, a bar for each group of words that it leaves, and the reason.
class SuggestionRow : public PaintedButton {
public:
    using PaintedButton::PaintedButton;

    // The charts of `all` share one scale.
    void show(const app::SuggestionText& text, std::span<const app::SuggestionText> all);
    void arrange(Stack& stack);
    [[nodiscard]] const Word& word() const { return text_.word; }
    [[nodiscard]] std::string spoken() const;

private:
    void paint(Canvas& canvas, const platform::ButtonState& state) override;
    void paint_chart(Canvas& canvas) const;

    app::SuggestionText text_;
    int largest_group_ = 1;
    int most_groups_ = 1;
    double unit_ = 1;
    TextStyle style_;
    Box tiles_;
    Box outlook_;
    Box chart_;
    Box reason_;
};

}  // namespace inkling::gui
