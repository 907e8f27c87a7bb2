#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace inkling::app {

// Gives a text piece by piece, and then nothing.
using TextPieces = std::function<std::string()>;
// Is given an item of the list, and the object's other fields so far.
using ItemReader = std::function<void(const nlohmann::json& item, const nlohmann::json& heading)>;

// Reads an object with one list of any length, in bounded memory. Returns the object, with every list and
// object in it left empty. Throws an Error that begins with `name`, as `parse_json` does.
nlohmann::json read_json_list(const TextPieces& next_piece, std::string_view name, std::string_view list,
                              const ItemReader& read_item);

}  // namespace inkling::app
