#pragma once

#include <string>

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// Sets a word for a friend, or opens theirs. It starts on the second if the clipboard holds a challenge.
void ask_for_challenge(ScreenHost& host);
// The same page, ready to send the game that has just been played.
void make_challenge(ScreenHost& host);

// From its code or its whole message. Throws Error.
void open_challenge(ScreenHost& host, const std::string& text);

}  // namespace inkling::gui
