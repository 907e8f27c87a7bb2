#pragma once

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// Each choice takes effect at once, and is remembered.
void show_settings(ScreenHost& host);

}  // namespace inkling::gui
