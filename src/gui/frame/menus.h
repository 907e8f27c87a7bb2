#pragma once

#include <wx/menu.h>

#include "inkling/app/history/settings.h"
#include "inkling/core/rules/round.h"
#include "inkling/gui/widgets/theme.h"

namespace inkling::gui {

struct MenuState {
    const Round* round;  // null in Hangman
    Difficulty next_difficulty;
    bool own_list;
    std::string layout;  // empty for the language's own, else a built-in layout's file name or a path
};

wxMenuBar* make_menus();
// Ticks and greys the items, and lists the recent word lists.
void update_menus(wxMenuBar& menus, const MenuState& state, const app::Settings& settings,
                  const Theme& theme);

}  // namespace inkling::gui
