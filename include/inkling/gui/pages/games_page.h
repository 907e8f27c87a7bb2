#pragma once

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// Today's puzzle, and a card for each way to play.
void show_games(ScreenHost& host);

}  // namespace inkling::gui
