#pragma once

#include <string_view>

#include "inkling/core/elsewhere/shared_result.h"

namespace inkling {

// Gives a result the rows that follow its header, and the length of its word. Returns the text after them.
std::string_view take_grid(std::string_view after_header, SharedResult& result);

// The blocks of coloured squares in a text, whatever game they are from.
int count_grids(std::string_view text);

}  // namespace inkling
