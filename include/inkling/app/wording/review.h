#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkling/app/coach/advice.h"

// What a review makes of a guess.
namespace inkling::app {

// The words that one board had left after a guess.
struct WordsLeft {
    std::string caption;  // "Left:", or "Board 2, 14 left:"
    std::vector<Word> words;
};

struct ReviewedGuess {
    Word guess;
    std::optional<Pattern> marks;      // none on several boards
    std::string counts;                // "2,199 → 14 words"; may be empty
    std::string spoken_counts;         // "2,199 to 14 words"
    std::optional<int> skill;          // 0 to 99; none on several boards
    std::optional<int> luck;           // nor against the adversary
    std::vector<std::string> remarks;  // the verdict first
    std::optional<Word> better;        // the word that the verdict names
    std::vector<WordsLeft> left;       // none after a win
};

struct ReviewText {
    std::string summary;  // "Skill 84 · luck 52"
    std::vector<ReviewedGuess> rows;
    std::string line_heading;  // "The coach would have played"; empty if there is no line
    std::vector<Clue> coachs_line;
};

ReviewText describe(const Review& review, const CoachedGame& game);

struct GuessVerdict {
    enum class Standing { only_word, missed_only_word, best, as_good, beaten };

    Standing standing;
    Word better;
    double saving;  // in guesses on average
    bool proved;
};

GuessVerdict verdict_on(const solver::GuessReview& review);

// "SLATE would save 0.12 guesses on average (proved)".
std::string verdict_text(const GuessVerdict& verdict);

}  // namespace inkling::app
