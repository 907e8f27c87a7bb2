#pragma once

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// A calendar of the puzzles in use. It opens on the one on screen, or else on today's.
void show_archive(ScreenHost& host);

}  // namespace inkling::gui
