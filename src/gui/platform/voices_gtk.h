#pragma once

#include <gtk/gtk.h>

// Messages are spoken through a few accessible objects that last as long as the program. Orca 48 ignores a
// new object for up to a minute if it gets the address of one that has gone, as one message would another's.
namespace inkling::gui::platform {

// Sees to it that a screen reader meets the voices before any widget has gone.
void prepare_voices();
// Speaks the widget's accessible name once, when it first appears.
void speak_on_appearing(GtkWidget* widget);
void speak_now(GtkWidget* widget);

}  // namespace inkling::gui::platform
