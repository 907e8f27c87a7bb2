#include "gui/platform/voices_gtk.h"

#include <array>
#include <cstddef>

namespace inkling::gui::platform {
namespace {

// A screen reader asks for the text afterwards, so each message of one move needs a voice of its own.
using Voices = std::array<AtkObject*, 8>;

const Voices& voices() {
    static const Voices all = [] {
        Voices made{};
        for (AtkObject*& voice : made) {
            voice = ATK_OBJECT(g_object_new_with_properties(ATK_TYPE_OBJECT, 0, nullptr, nullptr));
            atk_object_set_role(voice, ATK_ROLE_NOTIFICATION);
            atk_object_set_name(voice, "");
            atk_object_set_parent(voice, atk_get_root());
        }
        return made;
    }();
    return all;
}

gboolean introduce_voices(GSignalInvocationHint* /*hint*/, guint /*count*/, const GValue* /*values*/,
                          gpointer /*data*/) {
    for (AtkObject* voice : voices()) {
        atk_object_notify_state_change(voice, ATK_STATE_SHOWING, FALSE);
    }
    return G_SOURCE_REMOVE;
}

void stop_waiting_to_speak(GtkWidget* widget) {
    g_signal_handlers_disconnect_by_func(widget, reinterpret_cast<gpointer>(speak_now), nullptr);
}

void speak_after_the_focus(GtkWidget* frame, GParamSpec* /*property*/, GtkWidget* widget) {
    g_signal_handlers_disconnect_by_data(frame, widget);
    const auto speak = [](gpointer waiting) {
        if (gtk_widget_get_mapped(GTK_WIDGET(waiting)) != FALSE) {
            speak_now(GTK_WIDGET(waiting));
        }
        return G_SOURCE_REMOVE;
    };
    g_idle_add_full(G_PRIORITY_LOW, speak, g_object_ref(widget), g_object_unref);
}

// A screen reader drops what it was saying when a window takes the focus, which at launch is yet to come.
bool waits_for_first_focus(GtkWidget* widget) {
    static bool has_been_active = false;
    GtkWidget* frame = gtk_widget_get_toplevel(widget);
    has_been_active = has_been_active || gtk_window_is_active(GTK_WINDOW(frame)) != FALSE;
    if (!has_been_active) {
        g_signal_connect_object(frame, "notify::is-active", G_CALLBACK(speak_after_the_focus), widget,
                                G_CONNECT_AFTER);
    }
    return !has_been_active;
}

}  // namespace

void prepare_voices() {
    [[maybe_unused]] static const gulong hook = g_signal_add_emission_hook(
        g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, introduce_voices, nullptr, nullptr);
}

void speak_on_appearing(GtkWidget* widget) {
    stop_waiting_to_speak(widget);
    g_signal_connect(widget, "map", G_CALLBACK(speak_now), nullptr);
}

void speak_now(GtkWidget* widget) {
    static std::size_t turn = 0;
    stop_waiting_to_speak(widget);
    const char* text = atk_object_get_name(gtk_widget_get_accessible(widget));
    if (text != nullptr && *text != '\0' && !waits_for_first_focus(widget)) {
        AtkObject* voice = voices().at(turn++ % voices().size());
        atk_object_set_name(voice, text);
        atk_object_notify_state_change(voice, ATK_STATE_SHOWING, TRUE);
    }
}

}  // namespace inkling::gui::platform
