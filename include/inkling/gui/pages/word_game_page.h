#pragma once

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// Each opens the page of that game's choices.
void ask_for_practice(ScreenHost& host);
void ask_for_more_boards(ScreenHost& host);
void ask_for_adversary(ScreenHost& host);

}  // namespace inkling::gui
