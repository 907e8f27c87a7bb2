#pragma once

#include <string>
#include <vector>

#include "inkling/app/play/session.h"
#include "inkling/gui/cards/note_card.h"
#include "inkling/gui/cards/result_card.h"

// What the Game panel says about a session.
namespace inkling::gui {

// The line under the title.
std::vector<std::string> game_details(const app::Session& session, Date today, bool saving);
Note knowledge_note(const app::Session& session);

bool reviewable(const Round& round);
StatisticsChart chart_of(app::History& history, const app::StatisticsScope& scope,
                         std::optional<app::GameKind> kind, Date today);
Ending ending_of(const app::Session& session, app::History& history, Date today);

}  // namespace inkling::gui
