#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inkling/core/rules/pattern.h"
#include "inkling/core/rules/refusal.h"
#include "inkling/core/rules/rules.h"
#include "inkling/core/rules/word.h"

namespace inkling {

struct Clue {
    Word guess;
    Pattern marks;

    [[nodiscard]] bool fits(const Word& secret) const { return score(guess, secret) == marks; }
    // How many copies of the letter were green or yellow.
    [[nodiscard]] int shown(char32_t letter) const;
    // For a message, as a command line spells it: "SABRE:YG--G".
    [[nodiscard]] std::string text() const;

    bool operator==(const Clue&) const = default;
};

// What the marked guesses of one board say about its secret.
class Clues {
public:
    void add(const Clue& clue) { clues_.push_back(clue); }
    [[nodiscard]] const std::vector<Clue>& all() const { return clues_; }
    [[nodiscard]] int size() const { return static_cast<int>(clues_.size()); }
    [[nodiscard]] bool solved() const { return !clues_.empty() && clues_.back().marks.solved(); }

    [[nodiscard]] bool fit(const Word& secret) const;
    [[nodiscard]] std::vector<Word> fitting(std::span<const Word> words) const;

    // A key's colour: nothing until the letter has been played.
    [[nodiscard]] std::optional<Colour> best_mark(char32_t letter) const;
    [[nodiscard]] std::optional<char32_t> placed(int place) const;
    [[nodiscard]] bool ruled_out(char32_t letter, int place) const;
    [[nodiscard]] int fewest(char32_t letter) const;
    [[nodiscard]] std::optional<int> most(char32_t letter) const;

    // The first rule of that difficulty that the guess breaks.
    [[nodiscard]] std::optional<Refusal> check(const Word& guess, Difficulty difficulty) const;

private:
    [[nodiscard]] std::optional<Refusal> unused_clue(const Word& guess) const;
    [[nodiscard]] std::optional<Refusal> excluded_letter(const Word& guess) const;

    std::vector<Clue> clues_;
};

}  // namespace inkling
