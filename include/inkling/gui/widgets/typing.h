#pragma once

#include <wx/event.h>
#include <wx/window.h>

#include <optional>

namespace inkling::gui {

// A key as the games see it, from the real keyboard or the one on screen.
struct Input {
    enum class Action {
        letter,
        digit,
        blank,
        meaning,
        enter,
        backspace,
        erase,
        escape,
        left,
        right,
        home,
        end,
        up,
        down
    };

    Action action;
    char32_t letter = 0;  // or the digit's character
};

// Nothing for shortcuts and keys that belong to a focused button. A letter may be of any script or
// case.
std::optional<Input> read_input(const wxKeyEvent& event);

// Lets a window's characters travel up to the screen that it is on, so typing works wherever the focus is.
void pass_typing_up(wxWindow& window);

}  // namespace inkling::gui
