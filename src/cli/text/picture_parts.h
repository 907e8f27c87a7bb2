#pragma once

#include <functional>
#include <optional>
#include <string>

#include "inkling/cli/text/pictures.h"

namespace inkling::cli {

std::string bold(const std::string& text, Style style);
std::string faint(const std::string& text, Style style);

// Three cells wide. Without colour, [A] is correct and (A) is present.
std::string wide_tile(char32_t letter, Colour mark, Style style);

using KeyMarks = std::function<std::optional<Colour>(char32_t letter)>;
// Letters that are ruled out are dots.
Lines keys_picture(const KeyRows& keys, const KeyMarks& mark_of, Style style, int columns);

Lines heading_picture(Lines heading, Style style, int columns);
int widest(const Lines& lines);
// One under another, without those that are empty.
Lines stacked(const std::vector<Lines>& parts, bool spaced);
Lines side_by_side(const std::vector<Lines>& parts, int gap);
// Moved right as a whole, to the middle of that width.
Lines centred(Lines lines, int columns);
bool fits(const Lines& lines, Room room);

}  // namespace inkling::cli
