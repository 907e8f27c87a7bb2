#pragma once

#include <optional>
#include <string_view>

#include "inkling/core/elsewhere/carried_statistics.h"

namespace inkling {

// Looks for what another Wordle keeps in the browser, however a console has quoted it, or else for the text
// of its statistics screen. Throws an Error of whole sentences if they are there, but incomplete or
// impossible.
std::optional<CarriedStatistics> find_statistics(std::string_view text, Date today);

}  // namespace inkling
