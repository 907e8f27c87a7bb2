#pragma once

#include "inkling/app/statistics.h"
#include "inkling/cli/console.h"
#include "inkling/cli/invocation.h"

namespace inkling::cli {

// The figures and the histogram. In colour, the bar for wins in `latest_win` guesses stands out.
Lines statistics_text(const app::Statistics& statistics, Style style, int latest_win = 0);

}  // namespace inkling::cli
