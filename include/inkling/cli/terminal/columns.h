#pragma once

#include <string>
#include <string_view>

#include "inkling/cli/terminal/console.h"

// Text as a terminal's cells. Colour codes take none.
namespace inkling::cli {

int columns_in(std::string_view text);
// With spaces on the right, to at least that width.
std::string padded(std::string text, int columns);
// Broken at spaces, or inside a word that is wider than a line. An indent is kept.
Lines wrapped(const Lines& lines, int columns);

}  // namespace inkling::cli
