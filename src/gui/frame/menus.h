#pragma once

#include <wx/menu.h>

#include <array>
#include <utility>

#include "inkling/gui/screens/screen.h"
#include "inkling/gui/widgets/commands.h"

namespace inkling::gui {

// The menu items that the screen greys, ticks and carries out.
inline constexpr std::array kScreenCommands{command::hint,       command::give_up,      command::copy_result,
                                            command::review,     command::normal_rules, command::hard_rules,
                                            command::ultra_rules};

inline constexpr std::array kAppearanceCommands{std::pair{command::system_look, app::Appearance::system},
                                                std::pair{command::light_look, app::Appearance::light},
                                                std::pair{command::dark_look, app::Appearance::dark}};

inline constexpr std::array kCoachCommands{std::pair{command::everyday_coach, app::CoachKind::everyday},
                                           std::pair{command::exact_coach, app::CoachKind::exact}};

wxMenuBar* make_menus();
// Ticks and greys the items, and lists the recent word lists.
void update_menus(wxMenuBar& menus, const Screen& screen, const AppContext& context, const Theme& theme);

}  // namespace inkling::gui
