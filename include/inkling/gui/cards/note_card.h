#pragma once

#include <optional>
#include <string>

#include "inkling/core/rules/clues.h"
#include "inkling/gui/widgets/button.h"
#include "inkling/gui/widgets/label.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

struct Note {
    std::string title;
    std::string text;
    std::optional<Clue> example;
};

Note how_to_play(const Rules& rules);
Note how_to_play_hangman(int miss_limit);

// A small card over the board: how to play, what I know, or a warning. It takes no focus.
class NoteCard : public PaintedWindow {
public:
    NoteCard(wxWindow* parent, const Theme& theme, const Note& note);

    // At the bottom of this room.
    void arrange(const Box& room, double unit);

private:
    void paint(Canvas& canvas) override;

    std::optional<Clue> example_;
    Label* title_;
    Label* text_;
    Button* close_;
    Box example_box_;
    double unit_ = 1;
};

}  // namespace inkling::gui
