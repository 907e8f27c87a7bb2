#include "inkling/gui/forms/block.h"

#include <wx/button.h>

#include <stdexcept>
#include <utility>

namespace inkling::gui {

Form& form_of(wxWindow& part) {
    for (wxWindow* window = &part; window != nullptr; window = window->GetParent()) {
        if (auto* form = dynamic_cast<Form*>(window)) {
            return *form;
        }
    }
    throw std::logic_error("a block is outside any form");
}

void on_press(wxWindow& button, std::function<void()> action) {
    button.Bind(wxEVT_BUTTON, [&button, action = std::move(action)](wxCommandEvent&) {
        // A second click can arrive between a button's removal and its destruction.
        if (button.IsShownOnScreen()) {
            form_of(button).attempt(std::function(action));
        }
    });
}

}  // namespace inkling::gui
