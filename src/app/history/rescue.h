#pragma once

#include <filesystem>
#include <vector>

#include "inkling/app/play/game_record.h"

namespace inkling::app {

// The games that can still be read from a damaged database, which is left as it is.
std::vector<GameRecord> rescue_games(const std::filesystem::path& file);

}  // namespace inkling::app
