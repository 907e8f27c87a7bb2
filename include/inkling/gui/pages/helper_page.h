#pragma once

#include <functional>

#include "inkling/app/play/requests.h"
#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// Asks for the rules of the game that is being played elsewhere. `play` opens the Helper, or throws Error.
void ask_for_helper(ScreenHost& host, std::function<void(const app::GameRequest&)> play);

}  // namespace inkling::gui
