#include <fmt/format.h>
#include <gtk/gtk.h>
#include <wx/settings.h>

#include <algorithm>
#include <optional>

#include "gui/platform/widgets_gtk.h"
#include "inkling/core/base/text.h"
#include "inkling/gui/platform/platform.h"

namespace inkling::gui::platform {
namespace {

constexpr const char* kPreferDark = "gtk-application-prefer-dark-theme";

bool gtk_flag(const char* name) {
    gboolean value = FALSE;
    g_object_get(gtk_settings_get_default(), name, &value, nullptr);
    return value != FALSE;
}

void ask_for_dark_variant(bool dark) {
    if (gtk_flag(kPreferDark) != dark) {
        g_object_set(gtk_settings_get_default(), kPreferDark, static_cast<gboolean>(dark), nullptr);
    }
}

// Null without a session bus. It never starts the portal, which can take seconds.
GDBusProxy* settings_portal() {
    static GDBusProxy* const portal = g_dbus_proxy_new_for_bus_sync(
        G_BUS_TYPE_SESSION,
        static_cast<GDBusProxyFlags>(G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START |
                                     G_DBUS_PROXY_FLAGS_DO_NOT_LOAD_PROPERTIES),
        nullptr, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings", nullptr, nullptr);
    return portal;
}

// Nothing if there is no portal, or it has no preference.
std::optional<bool> portal_prefers_dark() {
    constexpr int kTimeoutMillis = 200;
    constexpr guint32 kDarkScheme = 1;
    constexpr guint32 kLightScheme = 2;
    if (settings_portal() == nullptr) {
        return std::nullopt;
    }
    GVariant* value = g_dbus_proxy_call_sync(
        settings_portal(), "Read", g_variant_new("(ss)", "org.freedesktop.appearance", "color-scheme"),
        G_DBUS_CALL_FLAGS_NO_AUTO_START, kTimeoutMillis, nullptr, nullptr);
    if (value == nullptr) {
        return std::nullopt;
    }
    // The number comes inside a tuple and two variants.
    while (g_variant_is_container(value) != FALSE && g_variant_n_children(value) == 1) {
        g_variant_unref(std::exchange(value, g_variant_get_child_value(value, 0)));
    }
    const guint32 scheme =
        g_variant_is_of_type(value, G_VARIANT_TYPE_UINT32) != FALSE ? g_variant_get_uint32(value) : 0;
    g_variant_unref(value);
    return scheme == kDarkScheme || scheme == kLightScheme ? std::optional(scheme == kDarkScheme)
                                                           : std::nullopt;
}

// wxSystemAppearance goes by the theme's colours, which style_native_parts changes. So it is asked
// beforehand, and again with that change undone whenever the player picks another theme.
class ToolkitAppearance {
public:
    ToolkitAppearance() {
        // From 3.2.3, wxWidgets sets the flag when the portal says dark, and that is not the player's doing.
        if (!gtk_flag(kPreferDark) || portal_prefers_dark() != true) {
            players_flag_ = gtk_flag(kPreferDark);
            read();
        }
    }

    void read() {
        const bool ours = gtk_flag(kPreferDark);
        ask_for_dark_variant(players_flag_);
        dark_ = wxSystemSettings::GetAppearance().IsDark();
        ask_for_dark_variant(ours);
    }

    [[nodiscard]] bool dark() const { return dark_; }

private:
    bool players_flag_ = false;
    bool dark_ = false;
};

ToolkitAppearance& toolkit_appearance() {
    static ToolkitAppearance appearance;
    return appearance;
}

void call_on_change(GObject* /*source*/, gpointer /*what*/, std::function<void()>* changed) {
    (*changed)();
}

void call_on_signal(GDBusProxy* /*source*/, gchar* /*sender*/, gchar* /*name*/, GVariant* /*values*/,
                    std::function<void()>* changed) {
    (*changed)();
}

}  // namespace

bool system_is_dark() {
    return portal_prefers_dark().value_or(toolkit_appearance().dark());
}

bool system_reduces_motion() {
    return !gtk_flag("gtk-enable-animations");
}

// Desktops enlarge text either by the resolution that fonts assume, or by the size of their own font.
double system_text_scale() {
    constexpr double kUsualDpi = 96;
    constexpr double kLargestUsualPoints = 11;
    gchar* name = nullptr;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &name, nullptr);
    PangoFontDescription* font = pango_font_description_from_string(name);
    const double points = pango_units_to_double(pango_font_description_get_size(font));
    pango_font_description_free(font);
    g_free(name);
    const double dpi = gdk_screen_get_resolution(gdk_screen_get_default());
    return std::clamp(dpi / kUsualDpi * std::max(1.0, points / kLargestUsualPoints), 1.0, 3.0);
}

void on_system_style_change(wxWindow& window, std::function<void()> changed) {
    connect(window, gtk_settings_get_default(), "notify::gtk-font-name", call_on_change, changed);
    connect(window, gdk_screen_get_default(), "notify::resolution", call_on_change, changed);
    connect(window, gtk_settings_get_default(), "notify::gtk-theme-name", call_on_change,
            std::function<void()>([changed] {
                toolkit_appearance().read();
                changed();
            }));
    if (GDBusProxy* portal = settings_portal()) {
        connect(window, portal, "notify::g-name-owner", call_on_change, changed);
        connect(window, portal, "g-signal", call_on_signal, changed);
    }
    connect(window, gtk_settings_get_default(), "notify::gtk-enable-animations", call_on_change,
            std::move(changed));
}

void strip_frame(wxWindow& field) {
    gtk_style_context_add_class(gtk_widget_get_style_context(field.GetHandle()), kPaintedClass);
}

void set_default_icon(const std::filesystem::path& file) {
    if (GdkPixbuf* icon = gdk_pixbuf_new_from_file(path_text(file).c_str(), nullptr)) {
        gtk_window_set_default_icon(icon);
        g_object_unref(icon);
    }
}

void style_native_parts(const Theme& theme) {
    static GtkCssProvider* const provider = [] {
        toolkit_appearance();
        GtkCssProvider* made = gtk_css_provider_new();
        gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(made),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
        return made;
    }();
    ask_for_dark_variant(theme.dark);
    const Ink bar = theme.palette().bar;
    const std::string css = fmt::format(
        "button.{0} {{ all: unset; }}"
        "entry.{0} {{ border: none; box-shadow: none; padding: 0; min-height: 0; }}"
        ".{0} scrollbar, .{0} trough, .{0} junction {{ background: none; border-color: transparent; }}"
        "menubar {{ background: #{1:06x}; box-shadow: none; padding: 0 6px; }}"
        "menubar > menuitem:not(:hover) > label {{ color: #{2:06x}; }}",
        kPaintedClass, bar.fill, bar.text);
    gtk_css_provider_load_from_data(provider, css.c_str(), -1, nullptr);
}

}  // namespace inkling::gui::platform
