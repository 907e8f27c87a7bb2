#pragma once

#include <optional>

#include "inkling/app/history/history.h"
#include "inkling/core/elsewhere/carried_statistics.h"

// The statistics brought from another Wordle. They belong to the numbered games of the default
// StatisticsScope: English, five letters, one board.
namespace inkling::app {

std::optional<CarriedStatistics> carried_statistics(History& history);

// These two throw an Error that names the cause, and then have changed nothing.

// Replaces any brought before. The same figures again keep their first day, so a lapsed streak stays so.
void carry_statistics(History& history, const CarriedStatistics& figures);
// False if there were none.
bool remove_carried_statistics(History& history);

}  // namespace inkling::app
