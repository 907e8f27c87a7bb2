#pragma once

#include <functional>
#include <string>

#include "inkling/app/play/requests.h"
#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// Shows what was read from the request's own list. If the player presses `button`, `use` gets the request
// with their choice of column. It may throw Error, and it opens a game or goes back.
void preview_list(ScreenHost& host, const app::GameRequest& request, const std::string& button,
                  std::function<void(const app::GameRequest&)> use);

}  // namespace inkling::gui
