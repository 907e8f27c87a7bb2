#pragma once

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// It opens on the latest week with a shared result.
void show_friends(ScreenHost& host);

}  // namespace inkling::gui
