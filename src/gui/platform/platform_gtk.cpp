#include <fmt/core.h>
#include <gtk/gtk.h>
#include <wx/settings.h>

#include <array>
#include <memory>

#include "inkling/gui/platform/platform.h"

namespace inkling::gui::platform {
namespace {

constexpr const char* kPaintedClass = "inkling-painted";

AtkObject* accessible_of(wxWindow& window) {
    GtkWidget* widget = window.GetConnectWidget();
    return gtk_widget_get_accessible(GTK_IS_SCROLLED_WINDOW(widget) ? gtk_bin_get_child(GTK_BIN(widget))
                                                                    : widget);
}

// Connects a handler that gets `function` as its last argument, for as long as `owner` lives.
template <typename Function, typename Handler>
void connect(wxWindow& owner, gpointer source, const char* signal, Handler* handler, Function function) {
    const gulong connection = g_signal_connect_data(
        source, signal, reinterpret_cast<GCallback>(handler), new Function(std::move(function)),
        [](gpointer data, GClosure*) { delete static_cast<Function*>(data); }, GConnectFlags{});
    owner.Bind(wxEVT_DESTROY, [&owner, source, connection](wxWindowDestroyEvent& event) {
        if (event.GetWindow() == &owner) {
            g_signal_handler_disconnect(source, connection);
        }
        event.Skip();
    });
}

using Painter = std::function<void(Canvas&)>;

gboolean draw_widget(GtkWidget* widget, cairo_t* context, Painter* paint) {
    Canvas canvas(context, gtk_widget_get_allocated_width(widget), gtk_widget_get_allocated_height(widget));
    (*paint)(canvas);
    return static_cast<gboolean>(GTK_IS_BUTTON(widget) || GTK_IS_LABEL(widget));
}

void call_on_change(GObject* /*source*/, gpointer /*what*/, std::function<void()>* changed) {
    (*changed)();
}

gboolean cancel_unseen_menu(gpointer /*unused*/) {
    if (GtkWidget* holder = gtk_grab_get_current();
        GTK_IS_MENU(holder) && gtk_widget_get_mapped(holder) == FALSE) {
        gtk_menu_shell_cancel(GTK_MENU_SHELL(holder));
    }
    return G_SOURCE_REMOVE;
}

// GNOME keeps its dark style here, where GTK 3 does not look. Null on other desktops.
GSettings* desktop_style() {
    static GSettings* const settings = []() -> GSettings* {
        constexpr const char* kSchema = "org.gnome.desktop.interface";
        GSettingsSchemaSource* source =
            g_getenv("XDG_CURRENT_DESKTOP") ? g_settings_schema_source_get_default() : nullptr;
        const std::unique_ptr<GSettingsSchema, decltype(&g_settings_schema_unref)> schema(
            source ? g_settings_schema_source_lookup(source, kSchema, TRUE) : nullptr,
            &g_settings_schema_unref);
        return schema && g_settings_schema_has_key(schema.get(), "color-scheme") != 0
                   ? g_settings_new(kSchema)
                   : nullptr;
    }();
    return settings;
}

using OwnedText = std::unique_ptr<gchar, decltype(&g_free)>;

bool gtk_flag(const char* name) {
    gboolean value = FALSE;
    g_object_get(gtk_settings_get_default(), name, &value, nullptr);
    return value != FALSE;
}

constexpr const char* kPreferDark = "gtk-application-prefer-dark-theme";

// As it was before style_native_parts changed it.
bool user_prefers_dark() {
    static const bool preferred = gtk_flag(kPreferDark);
    return preferred;
}

}  // namespace

void set_role(wxWindow& window, Role role) {
    constexpr std::array kRoles = {ATK_ROLE_TABLE_CELL, ATK_ROLE_TABLE_ROW, ATK_ROLE_PANEL,
                                   ATK_ROLE_IMAGE,      ATK_ROLE_HEADING,   ATK_ROLE_NOTIFICATION};
    atk_object_set_role(accessible_of(window), kRoles[static_cast<size_t>(role)]);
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

void paint_with(wxWindow& window, std::function<void(Canvas&)> paint) {
    GtkWidget* widget = window.GetConnectWidget();
    if (GTK_IS_BUTTON(widget)) {
        gtk_style_context_add_class(gtk_widget_get_style_context(widget), kPaintedClass);
        g_signal_connect(widget, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), nullptr);
    }
    if (GtkWidget* outer = window.GetHandle(); GTK_IS_SCROLLED_WINDOW(outer)) {
        // A scrollbar that shows only under the pointer gives no sign that there is more.
        gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(outer), FALSE);
        gtk_style_context_add_class(gtk_widget_get_style_context(outer), kPaintedClass);
    }
    window.SetBackgroundStyle(wxBG_STYLE_PAINT);
    connect(window, widget, "draw", draw_widget, std::move(paint));
}

ButtonState state_of(const wxWindow& button) {
    GtkWidget* widget = button.GetHandle();
    const GtkStateFlags flags = gtk_widget_get_state_flags(widget);
    return {.hovered = (flags & GTK_STATE_FLAG_PRELIGHT) != 0,
            .pressed = (flags & GTK_STATE_FLAG_ACTIVE) != 0,
            .focused = (flags & GTK_STATE_FLAG_FOCUSED) != 0};
}

void refuse_focus_on_click(wxWindow& button) {
    gtk_widget_set_focus_on_click(button.GetHandle(), FALSE);
}

void release_unopened_menus(wxWindow& dialog) {
    const auto check_soon = +[](GtkWidget*, gboolean, gpointer) { g_idle_add(cancel_unseen_menu, nullptr); };
    g_signal_connect(dialog.GetHandle(), "grab-notify", G_CALLBACK(check_soon), nullptr);
}

unsigned start_frames(wxWindow& window, std::function<bool()> tick) {
    using Tick = std::function<bool()>;
    return gtk_widget_add_tick_callback(
        window.GetHandle(),
        [](GtkWidget*, GdkFrameClock*, gpointer data) {
            return static_cast<gboolean>((*static_cast<Tick*>(data))());
        },
        new Tick(std::move(tick)), [](gpointer data) { delete static_cast<Tick*>(data); });
}

void stop_frames(wxWindow& window, unsigned id) {
    gtk_widget_remove_tick_callback(window.GetHandle(), id);
}

bool shortcut_key_down() {
    GdkModifierType state{};
    gtk_get_current_event_state(&state);
    return (state & (GDK_CONTROL_MASK | GDK_MOD1_MASK | GDK_MOD4_MASK | GDK_SUPER_MASK)) != 0;
}

void copy_text(const std::string& text) {
    GtkClipboard* clipboard = gtk_clipboard_get(GDK_SELECTION_CLIPBOARD);
    gtk_clipboard_set_text(clipboard, text.data(), static_cast<gint>(text.size()));
    gtk_clipboard_set_can_store(clipboard, nullptr, 0);
    gtk_clipboard_store(clipboard);
}

std::string pasted_text() {
    const OwnedText text(gtk_clipboard_wait_for_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD)), &g_free);
    return text ? text.get() : "";
}

bool system_is_dark() {
    if (GSettings* style = desktop_style()) {
        if (g_strcmp0(OwnedText(g_settings_get_string(style, "color-scheme"), &g_free).get(),
                      "prefer-dark") == 0) {
            return true;
        }
    }
    // While we ask for the dark variant ourselves, the colours say nothing, and the theme's name has to.
    if (gtk_flag(kPreferDark) != user_prefers_dark()) {
        gchar* name = nullptr;
        g_object_get(gtk_settings_get_default(), "gtk-theme-name", &name, nullptr);
        const char* forced = g_getenv("GTK_THEME");
        const OwnedText owner(name, &g_free);
        const OwnedText lower(g_ascii_strdown(forced ? forced : name, -1), &g_free);
        return user_prefers_dark() || g_strrstr(lower.get(), "dark") != nullptr;
    }
    return wxSystemSettings::GetAppearance().IsDark();
}

bool system_reduces_motion() {
    return !gtk_flag("gtk-enable-animations");
}

void on_system_style_change(wxWindow& window, std::function<void()> changed) {
    const auto watch = [&](gpointer source, const char* signal) {
        connect(window, source, signal, call_on_change, changed);
    };
    watch(gtk_settings_get_default(), "notify::gtk-theme-name");
    watch(gtk_settings_get_default(), "notify::gtk-enable-animations");
    if (GSettings* style = desktop_style()) {
        watch(style, "changed::color-scheme");
    }
}

void set_default_icon(const std::filesystem::path& file) {
    if (GdkPixbuf* icon = gdk_pixbuf_new_from_file(file.c_str(), nullptr)) {
        gtk_window_set_default_icon(icon);
        g_object_unref(icon);
    }
}

void style_native_parts(const Theme& theme) {
    static GtkCssProvider* const provider = [] {
        user_prefers_dark();
        GtkCssProvider* made = gtk_css_provider_new();
        gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(made),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
        return made;
    }();
    if (gtk_flag(kPreferDark) != theme.dark) {
        g_object_set(gtk_settings_get_default(), kPreferDark, static_cast<gboolean>(theme.dark), nullptr);
    }
    const Ink bar = theme.palette().bar;
    const std::string css = fmt::format(
        "button.{0} {{ all: unset; }}"
        ".{0} scrollbar, .{0} trough, .{0} junction {{ background: none; border-color: transparent; }}"
        "menubar {{ background: #{1:06x}; box-shadow: none; padding: 0 6px; }}"
        "menubar > menuitem:not(:hover) > label {{ color: #{2:06x}; }}",
        kPaintedClass, bar.fill, bar.text);
    gtk_css_provider_load_from_data(provider, css.c_str(), -1, nullptr);
}

}  // namespace inkling::gui::platform
