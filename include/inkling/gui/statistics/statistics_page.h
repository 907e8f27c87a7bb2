#pragma once

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// It opens on the games that go with the one on screen.
void show_statistics(ScreenHost& host);

}  // namespace inkling::gui
