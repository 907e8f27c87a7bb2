#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "inkling/app/coach/advice.h"
#include "inkling/cli/commands/invocation.h"

// The game that a command line gives the coach. Each throws UsageError or Error, naming the argument at
// fault.
namespace inkling::cli {

constexpr double kHintSeconds = 1;
constexpr double kReviewSeconds = std::chrono::duration<double>(app::kReviewTime).count();

// With no guess yet.
app::CoachedGame game_at_start(const Invocation& call);
// From the arguments GUESS:MARKS.
app::CoachedGame game_with_clues(const Invocation& call);
// From --secret and the guesses, which must make a game that could have been played under the rules.
app::CoachedGame played_game(const Invocation& call);

// A word that the game would accept.
Word read_guess(const app::CoachedGame& game, std::string_view text, std::string_view what);

}  // namespace inkling::cli
