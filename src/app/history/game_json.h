#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inkling/app/play/game_record.h"

// The format of an exported history.
namespace inkling::app {

// A game a line.
std::string history_json(std::span<const GameRecord> games);

// Checks all of it. Throws an Error that begins with `name` and says which game is at fault.
std::vector<GameRecord> read_history_json(std::string_view text, std::string_view name);

}  // namespace inkling::app
