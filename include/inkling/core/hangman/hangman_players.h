#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inkling/core/base/rng.h"
#include "inkling/core/rules/clues.h"
#include "inkling/core/rules/keeper.h"
#include "inkling/core/words/alphabet.h"

namespace inkling {

// All that a guesser may see.
struct HangmanView {
    int length = 0;
    std::u32string letters;  // guessed so far, in order
    Clues clues;

    [[nodiscard]] bool guessed(char32_t letter) const { return letters.find(letter) != std::u32string::npos; }
};

// No player blocks: one that waits for a person returns nothing until it has been given its move.
class Guesser {
public:
    virtual ~Guesser() = default;
    virtual std::optional<char32_t> next_letter(const HangmanView& view) = 0;
};

class HangmanKeeper {
public:
    virtual ~HangmanKeeper() = default;
    // The word, or the words to dodge among.
    virtual std::optional<Keeper> choose() = 0;
};

class InteractiveGuesser : public Guesser {
public:
    void offer(char32_t letter) { offered_ = letter; }
    std::optional<char32_t> next_letter(const HangmanView& view) override;

private:
    std::optional<char32_t> offered_;
};

// Takes the letters in order of frequency.
class SimpleGuesser : public Guesser {
public:
    explicit SimpleGuesser(std::u32string by_frequency) : by_frequency_(std::move(by_frequency)) {}
    std::optional<char32_t> next_letter(const HangmanView& view) override;

private:
    std::u32string by_frequency_;
};

// Takes the letter found in the most words that still fit.
class CleverGuesser : public Guesser {
public:
    CleverGuesser(std::vector<Word> words, const Alphabet& alphabet, std::u32string by_frequency);
    std::optional<char32_t> next_letter(const HangmanView& view) override;

private:
    std::vector<Word> words_;
    std::u32string letters_;
    SimpleGuesser fallback_;
};

class InteractiveKeeper : public HangmanKeeper {
public:
    void offer(const Word& word) { word_ = word; }
    std::optional<Keeper> choose() override;

private:
    std::optional<Word> word_;
};

// Keeps one random word.
class SimpleKeeper : public HangmanKeeper {
public:
    SimpleKeeper(std::span<const Word> words, Rng& rng) : word_(words[rng.below(words.size())]) {}
    std::optional<Keeper> choose() override { return Keeper({word_}); }

private:
    Word word_;
};

// Settles only on a length, and dodges among all its words.
class CleverKeeper : public HangmanKeeper {
public:
    CleverKeeper(std::vector<Word> words, const Alphabet& alphabet, Rng& rng);
    std::optional<Keeper> choose() override { return Keeper(words_); }

private:
    std::vector<Word> words_;
};

}  // namespace inkling
