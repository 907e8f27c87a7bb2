#pragma once

#include <span>
#include <vector>

#include "inkling/app/coach/advice.h"

// How each coach puts a game to the solver.
namespace inkling::app {

// The words that it takes the secret to be, before any clue. There may be none.
std::vector<Word> usual_secrets(const CoachedGame& game);
// For a caller that has those already.
std::vector<FittingWords> fitting_words(const CoachedGame& game, std::span<const Word> usual);

solver::Position one_board_position(const CoachedGame& game, std::vector<Word> secrets, const Clues& clues);
solver::BoardsPosition boards_position(const CoachedGame& game, const std::vector<FittingWords>& boards);

}  // namespace inkling::app
