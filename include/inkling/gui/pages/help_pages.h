#pragma once

#include <string>
#include <vector>

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

struct Shortcut {
    std::string action;
    std::string keys;
};

void show_shortcuts(ScreenHost& host, const std::vector<Shortcut>& shortcuts);
void show_about(ScreenHost& host);

}  // namespace inkling::gui
