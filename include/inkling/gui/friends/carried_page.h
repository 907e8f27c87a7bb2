#pragma once

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// Where statistics from another Wordle are pasted, opened or typed, and removed.
void show_carried(ScreenHost& host);

}  // namespace inkling::gui
