#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace inkling::gui {

// Whether a line is narrow enough.
using Fits = std::function<bool(std::string_view line)>;

// As much of the text as fits with "…" after it.
std::string cut_short(std::string_view text, const Fits& fits);

// Breaks at line feeds and spaces, and inside a word only if it is longer than a line.
std::vector<std::string_view> break_at_spaces(std::string_view text, const Fits& fits);

}  // namespace inkling::gui
