#pragma once

#include <string>

#include "inkling/solver/solver.h"

// What a review makes of a guess.
namespace inkling::app {

struct GuessVerdict {
    enum class Standing { only_word, missed_only_word, best, as_good, beaten };

    Standing standing;
    Word better;
    double saving;  // in guesses on average
    bool proved;
};

GuessVerdict verdict_on(const solver::GuessReview& review);

// For a narrow panel: "Proved best: SLATE, 0.12 guesses better".
std::string short_text(const GuessVerdict& verdict);
// For a line of its own: "SLATE would save 0.12 guesses on average (proved)".
std::string long_text(const GuessVerdict& verdict);

}  // namespace inkling::app
