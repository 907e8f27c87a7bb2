#pragma once

#include <functional>

#include "inkling/app/history/league.h"
#include "inkling/gui/forms/column.h"
#include "inkling/gui/forms/parts.h"

namespace inkling::gui {

// A button with the rank, the name, the record and the points.
void add_standing(Column& column, const app::LeaguePlace& standing, std::function<void()> open);

// A button for each puzzle, with a column for each person. Where those do not fit, each score has its name.
void add_day_table(Column& column, const app::League& league, Date today,
                   const std::function<void(const app::PuzzleResults&)>& open);

}  // namespace inkling::gui
