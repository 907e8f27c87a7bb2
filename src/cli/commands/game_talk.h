#pragma once

#include "inkling/cli/terminal/stage.h"

// What the word game and Hangman say only to a person at a terminal.
namespace inkling::cli {

Lines word_game_help(const Stage& stage, Style style);
Lines hangman_help(int miss_limit);

enum class Sequel { review, another_game, leave };

// What the player wants after a game. Only a stage that draws in place asks.
Sequel ask_for_sequel(Stage& stage, bool can_review);

}  // namespace inkling::cli
