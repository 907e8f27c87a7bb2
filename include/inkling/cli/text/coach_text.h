#pragma once

#include <span>

#include "inkling/cli/commands/invocation.h"
#include "inkling/cli/terminal/console.h"
#include "inkling/solver/solver.h"

// The coach's answers for a person to read.
namespace inkling::cli {

Lines hint_text(const solver::Hint& hint);
Lines review_text(std::span<const solver::GuessReview> rows, Style style);
Lines solution_text(const solver::Solution& solution, int turns);

// The words in capitals, with a space between them.
std::string spaced(std::span<const Word> words);

}  // namespace inkling::cli
