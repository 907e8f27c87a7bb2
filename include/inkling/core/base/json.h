#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace inkling {

constexpr int kMaxJsonDepth = 64;

// Throws an Error that begins with `name` and gives the line, for bad syntax or nesting over kMaxJsonDepth.
nlohmann::json parse_json(std::string_view text, std::string_view name);
// The same errors, without building the value.
void check_json(std::string_view text, std::string_view name);

}  // namespace inkling
