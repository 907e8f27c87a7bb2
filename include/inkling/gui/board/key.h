#pragma once

#include <optional>
#include <vector>

#include "inkling/core/rules/pattern.h"
#include "inkling/gui/widgets/animation.h"
#include "inkling/gui/widgets/button.h"

namespace inkling::gui {

// A letter's best mark on one board.
struct KeyMark {
    std::optional<Colour> colour;
    bool board_solved = false;

    bool operator==(const KeyMark&) const = default;
};

// One key on screen: a letter, kEnterKey or kBackspaceKey.
class Key : public PaintedButton {
public:
    Key(wxWindow* parent, const Theme& theme, char32_t key);

    // A mark for each board. The name changes at once, and the colour after `delay`, so as not to spoil a
    // flip.
    void show(const std::vector<KeyMark>& marks, Millis delay);
    // How the boards stand, which the small marks of several boards copy.
    void set_columns(int columns) { columns_ = columns; }
    void sink();

    [[nodiscard]] char32_t key() const { return key_; }

private:
    void paint(Canvas& canvas, const platform::ButtonState& state) override;
    void paint_board_marks(Canvas& canvas, const Box& box, const std::vector<KeyMark>& marks) const;
    [[nodiscard]] std::string name() const;

    char32_t key_;
    std::vector<KeyMark> marks_;
    std::vector<KeyMark> earlier_marks_;
    int columns_ = 1;
    Animation sink_;
    Animation recolour_;
};

}  // namespace inkling::gui
