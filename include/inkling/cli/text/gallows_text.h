#pragma once

#include "inkling/cli/terminal/console.h"

namespace inkling::cli {

// The gallows and the figure after so many misses, in ASCII.
Lines gallows_text(int misses, int miss_limit);

}  // namespace inkling::cli
