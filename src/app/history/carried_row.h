#pragma once

#include <optional>

#include "inkling/app/history/sqlite.h"
#include "inkling/core/elsewhere/carried_statistics.h"

namespace inkling::app {

// Nothing if there is no row, or if it makes no sense.
std::optional<CarriedStatistics> carried_in(sql::Database& database);
void put_carried(sql::Database& database, const CarriedStatistics& figures);

}  // namespace inkling::app
