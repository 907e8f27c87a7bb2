#include <gtk/gtk.h>

#include "gui/platform/voices_gtk.h"
#include "inkling/gui/platform/platform.h"

namespace inkling::gui::platform {
namespace {

AtkObject* accessible_of(wxWindow& window) {
    GtkWidget* widget = window.GetConnectWidget();
    return gtk_widget_get_accessible(GTK_IS_SCROLLED_WINDOW(widget) ? gtk_bin_get_child(GTK_BIN(widget))
                                                                    : widget);
}

constexpr const char* kCheckedKey = "inkling-checked";

// ATK has no setter for a state: it asks the object's class. So the class of buttons learns to add this one.
void teach_checked_state(AtkObject* button) {
    static const auto usual_states = ATK_OBJECT_GET_CLASS(button)->ref_state_set;
    ATK_OBJECT_GET_CLASS(button)->ref_state_set = [](AtkObject* object) {
        AtkStateSet* states = usual_states(object);
        if (states != nullptr && g_object_get_data(G_OBJECT(object), kCheckedKey) != nullptr) {
            atk_state_set_add_state(states, ATK_STATE_CHECKED);
        }
        return states;
    };
}

// wxWidgets keeps that event from ATK, and a screen reader would take the window to be focused for good.
void report_losing_focus(wxWindow& window) {
    window.Bind(wxEVT_KILL_FOCUS, [&window](wxFocusEvent& event) {
        atk_object_notify_state_change(accessible_of(window), ATK_STATE_FOCUSED, FALSE);
        event.Skip();
    });
}

AtkRole atk_role(Role role) {
    switch (role) {
    case Role::button:
        return ATK_ROLE_PUSH_BUTTON;
    case Role::label:
        return ATK_ROLE_LABEL;
    case Role::cell:
        return ATK_ROLE_TABLE_CELL;
    case Role::row:
        return ATK_ROLE_TABLE_ROW;
    case Role::image:
        return ATK_ROLE_IMAGE;
    case Role::heading:
        return ATK_ROLE_HEADING;
    case Role::notification:
        return ATK_ROLE_STATUSBAR;  // which is silent, since a voice speaks for it
    case Role::board:
        return ATK_ROLE_FILLER;  // since Orca 48 leaves out a panel's name after a page has closed
    case Role::radio:
        return ATK_ROLE_RADIO_BUTTON;
    case Role::check_box:
        return ATK_ROLE_CHECK_BOX;
    case Role::group:
        break;
    }
    return ATK_ROLE_PANEL;
}

}  // namespace

void set_role(wxWindow& window, Role role) {
    atk_object_set_role(accessible_of(window), atk_role(role));
    if (window.AcceptsFocus() && !GTK_IS_BUTTON(window.GetHandle())) {
        report_losing_focus(window);
    }
    prepare_voices();
    if (role == Role::notification && gtk_widget_get_mapped(window.GetHandle()) == FALSE) {
        speak_on_appearing(window.GetHandle());
    }
}

void set_name(wxWindow& window, const std::string& name) {
    AtkObject* accessible = accessible_of(window);
    if (g_strcmp0(accessible->name, name.c_str()) != 0) {
        atk_object_set_name(accessible, name.c_str());
    }
}

void tie_label(wxWindow& label, wxWindow& control) {
    atk_object_add_relationship(accessible_of(label), ATK_RELATION_DESCRIPTION_FOR, accessible_of(control));
}

void set_checked(wxWindow& window, bool checked) {
    AtkObject* accessible = accessible_of(window);
    teach_checked_state(accessible);
    g_object_set_data(G_OBJECT(accessible), kCheckedKey, checked ? accessible : nullptr);
    atk_object_notify_state_change(accessible, ATK_STATE_CHECKED, static_cast<gboolean>(checked));
}

void set_description(wxWindow& window, const std::string& description) {
    AtkObject* accessible = accessible_of(window);
    if (g_strcmp0(accessible->description, description.c_str()) != 0) {
        atk_object_set_description(accessible, description.c_str());
    }
}

// GTK tells of the parts as they go, but not of a window that wxWidgets added to a parent on screen.
void report_removal(wxWindow& window) {
    AtkObject* leaving = gtk_widget_get_accessible(window.GetHandle());
    if (AtkObject* parent = atk_object_get_parent(leaving)) {
        g_signal_emit_by_name(parent, "children-changed::remove", atk_object_get_index_in_parent(leaving),
                              leaving);
    }
}

void speak_again(wxWindow& notification) {
    GtkWidget* widget = notification.GetHandle();
    gtk_widget_get_mapped(widget) != FALSE ? speak_now(widget) : speak_on_appearing(widget);
}

}  // namespace inkling::gui::platform
