// A GTK module that prints "paint MICROSECONDS" each time a frame has reached the X server. Loaded through
// GTK_MODULES, it times any program in the same way and needs no help from it.
#include <gtk/gtk.h>

#include <cstdio>

namespace {

void report_frame(GdkFrameClock* clock, gpointer /*unused*/) {
    g_signal_handlers_disconnect_by_func(clock, reinterpret_cast<gpointer>(report_frame), nullptr);
    gdk_display_sync(gdk_display_get_default());
    std::printf("paint %" G_GINT64_FORMAT "\n", g_get_monotonic_time());
    std::fflush(stdout);
}

gboolean note_draw(GtkWidget* window, cairo_t* /*context*/, gpointer /*unused*/) {
    g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(report_frame),
                           nullptr);
    return FALSE;
}

gboolean watch_window(GSignalInvocationHint* /*hint*/, guint /*count*/, const GValue* values,
                      gpointer /*unused*/) {
    if (gpointer widget = g_value_get_object(values); G_TYPE_FROM_INSTANCE(widget) == GTK_TYPE_WINDOW) {
        g_signal_connect(widget, "draw", G_CALLBACK(note_draw), nullptr);
    }
    return TRUE;
}

}  // namespace

extern "C" void gtk_module_init(int* /*argc*/, char*** /*argv*/) {
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, watch_window, nullptr,
                               nullptr);
}
