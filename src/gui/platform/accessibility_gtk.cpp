#include <gtk/gtk.h>

#include "inkling/gui/platform/platform.h"

namespace inkling::gui::platform {
namespace {

AtkObject* accessible_of(wxWindow& window) {
    GtkWidget* widget = window.GetConnectWidget();
    return gtk_widget_get_accessible(GTK_IS_SCROLLED_WINDOW(widget) ? gtk_bin_get_child(GTK_BIN(widget))
                                                                    : widget);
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
        return ATK_ROLE_NOTIFICATION;
    case Role::radio:
        return ATK_ROLE_RADIO_BUTTON;
    case Role::radio_group:
        return ATK_ROLE_GROUPING;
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
}

void set_name(wxWindow& window, const std::string& name) {
    AtkObject* accessible = accessible_of(window);
    if (g_strcmp0(accessible->name, name.c_str()) != 0) {
        atk_object_set_name(accessible, name.c_str());
    }
}

void set_description(wxWindow& window, const std::string& description) {
    atk_object_set_description(accessible_of(window), description.c_str());
}

void speak_again(wxWindow& notification) {
    atk_object_notify_state_change(accessible_of(notification), ATK_STATE_SHOWING, TRUE);
}

}  // namespace inkling::gui::platform
