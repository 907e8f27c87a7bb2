#pragma once

#include <functional>
#include <string>

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// "English · 5 letters · 1 board"
std::string scope_subtitle(const AppContext& context, const app::StatisticsScope& scope);

// Opens a page that offers each language, list, length and number of boards that has games.
void choose_scope(ScreenHost& host, const app::StatisticsScope& shown,
                  const std::function<void(const app::StatisticsScope&)>& on_chosen);

}  // namespace inkling::gui
