#pragma once

#include <wx/button.h>
#include <wx/control.h>
#include <wx/stattext.h>

#include <string>

#include "inkling/gui/platform/layer.h"

// Controls that behave as a button and a label do, and leave their looks to `paint_with`.
namespace inkling::gui::platform {

// GTK lets a program paint over its controls. Elsewhere they paint themselves, so bare ones stand in.
#ifdef INKLING_PLAIN_WX
using ButtonControl = Layer<wxControl>;
using LabelControl = Layer<wxControl>;
#else
using ButtonControl = wxButton;
using LabelControl = wxStaticText;
#endif

// Sends wxEVT_BUTTON. A click leaves the focus where it was, so that Enter never presses the button again.
class BlankButton : public ButtonControl {
public:
    BlankButton(wxWindow* parent, wxWindowID id);
};

class BlankLabel : public LabelControl {
public:
    explicit BlankLabel(wxWindow* parent);

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

protected:
    void set_spoken_text(const std::string& text);

#ifndef INKLING_PLAIN_WX
private:
    // wxGTK would make it the label of whatever control comes next, and Orca would speak it in place of that
    // one's name.
    [[nodiscard]] bool GTKWidgetNeedsMnemonic() const override {
        return false;
    }
#endif
};

}  // namespace inkling::gui::platform
