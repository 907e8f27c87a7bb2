#pragma once

#include <optional>

#include "app/history/raw_rows.h"
#include "inkling/app/history/sqlite.h"
#include "inkling/core/elsewhere/carried_statistics.h"

namespace inkling::app {

constexpr size_t kCarriedColumns = 8;

// Nothing if there is no row, or if it makes no sense.
std::optional<CarriedStatistics> carried_in(sql::Database& database);
// The figures in a row that has been found in a file's bytes.
std::optional<CarriedStatistics> carried_in(const RawRow& row);
void put_carried(sql::Database& database, const CarriedStatistics& figures);

}  // namespace inkling::app
