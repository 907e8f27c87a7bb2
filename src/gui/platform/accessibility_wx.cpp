#include <wx/access.h>

#include <optional>
#include <utility>

#include "gui/platform/widgets_wx.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/platform.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui::platform {

#if wxUSE_ACCESSIBILITY

namespace {

wxAccRole wx_role(Role role) {
    switch (role) {
    case Role::button:
        return wxROLE_SYSTEM_PUSHBUTTON;
    case Role::label:
    case Role::heading:
        return wxROLE_SYSTEM_STATICTEXT;
    case Role::cell:
        return wxROLE_SYSTEM_CELL;
    case Role::row:
        return wxROLE_SYSTEM_ROW;
    case Role::image:
        return wxROLE_SYSTEM_GRAPHIC;
    case Role::notification:
        return wxROLE_SYSTEM_ALERT;
    case Role::radio:
        return wxROLE_SYSTEM_RADIOBUTTON;
    case Role::check_box:
        return wxROLE_SYSTEM_CHECKBUTTON;
    case Role::board:
    case Role::group:
        break;
    }
    return wxROLE_SYSTEM_GROUPING;
}

// Answers with what it was told about its window, and leaves the rest to the system.
class Described : public wxAccessible {
public:
    using wxAccessible::wxAccessible;

    wxAccStatus GetName(int child, wxString* answer) override { return tell(child, name, answer); }
    wxAccStatus GetDescription(int child, wxString* answer) override {
        return tell(child, description, answer);
    }
    wxAccStatus GetRole(int child, wxAccRole* answer) override { return tell(child, role, answer); }

    wxAccStatus GetState(int child, long* answer) override {
        const wxWindow& window = *GetWindow();
        const long state = (window.IsShownOnScreen() ? 0 : wxACC_STATE_SYSTEM_INVISIBLE) |
                           (window.IsEnabled() ? 0 : wxACC_STATE_SYSTEM_UNAVAILABLE) |
                           (window.CanAcceptFocus() ? wxACC_STATE_SYSTEM_FOCUSABLE : 0) |
                           (window.HasFocus() ? wxACC_STATE_SYSTEM_FOCUSED : 0) |
                           (checked ? wxACC_STATE_SYSTEM_CHECKED : 0);
        // A text field has no role of ours, and more states.
        return tell(child, role ? std::optional(state) : std::nullopt, answer);
    }

    wxAccStatus GetDefaultAction(int child, wxString* answer) override {
        // TRANSLATORS: What a screen reader calls the action of a button.
        return tell(child, pressable() ? std::optional(wx(tr_in("verb", "Press"))) : std::nullopt, answer);
    }

    wxAccStatus DoDefaultAction(int child) override {
        if (child != wxACC_SELF || !pressable() || !GetWindow()->IsEnabled()) {
            return wxACC_NOT_IMPLEMENTED;
        }
        // Later, since the button may open a dialog while the screen reader waits for this to return.
        GetWindow()->CallAfter([button = GetWindow()] { press(*button); });
        return wxACC_OK;
    }

    std::optional<wxString> name = wxString();
    std::optional<wxString> description;
    std::optional<wxAccRole> role;
    bool checked = false;

private:
    [[nodiscard]] bool pressable() const {
        return role == wxROLE_SYSTEM_PUSHBUTTON || role == wxROLE_SYSTEM_RADIOBUTTON ||
               role == wxROLE_SYSTEM_CHECKBUTTON;
    }

    template <typename Value>
    static wxAccStatus tell(int child, const std::optional<Value>& known, Value* answer) {
        if (child != wxACC_SELF || !known) {
            return wxACC_NOT_IMPLEMENTED;
        }
        *answer = *known;
        return wxACC_OK;
    }
};

Described& described(wxWindow& window) {
    auto* accessible = dynamic_cast<Described*>(window.GetAccessible());
    if (accessible == nullptr) {
        accessible = new Described(&window);
        window.SetAccessible(accessible);
    }
    return *accessible;
}

void notify(wxWindow& window, int event) {
    if (window.IsShownOnScreen()) {
        wxAccessible::NotifyEvent(event, &window, wxOBJID_CLIENT, wxACC_SELF);
    }
}

}  // namespace

void leave_nameless(wxWindow& window) {
    described(window);
}

void set_role(wxWindow& window, Role role) {
    described(window).role = wx_role(role);
    if (role == Role::notification) {
        // By then it has its text, and the card that it is on is showing.
        window.CallAfter([&window] { speak_again(window); });
    }
}

void set_name(wxWindow& window, const std::string& name) {
    if (std::exchange(described(window).name, wx(name)) != wx(name)) {
        notify(window, wxACC_EVENT_OBJECT_NAMECHANGE);
    }
}

void set_description(wxWindow& window, const std::string& description) {
    if (std::exchange(described(window).description, wx(description)) != wx(description)) {
        notify(window, wxACC_EVENT_OBJECT_DESCRIPTIONCHANGE);
    }
}

void set_checked(wxWindow& window, bool checked) {
    described(window).checked = checked;
    notify(window, wxACC_EVENT_OBJECT_STATECHANGE);
}

void speak_again(wxWindow& notification) {
    notify(notification, wxACC_EVENT_SYSTEM_ALERT);
}

#else

// This wxWidgets has no way to reach a screen reader.
void set_role(wxWindow& /*window*/, Role /*role*/) {}
void set_name(wxWindow& /*window*/, const std::string& /*name*/) {}
void set_description(wxWindow& /*window*/, const std::string& /*description*/) {}
void set_checked(wxWindow& /*window*/, bool /*checked*/) {}
void speak_again(wxWindow& /*notification*/) {}

#endif

// The system does so.
void report_removal(wxWindow& /*window*/) {}

// Only Orca reads a page's loose labels.
void tie_label(wxWindow& /*label*/, wxWindow& /*control*/) {}

}  // namespace inkling::gui::platform
