#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "inkling/core/rules/clues.h"
#include "inkling/core/rules/rules.h"
#include "inkling/core/rules/word.h"

namespace inkling::solver {

// A one-board game at some turn. All words have one length.
struct Position {
    std::vector<Word> secrets;  // the whole list, before any clue
    std::vector<Word> guesses;  // the accepted words; the secrets count too, whether or not they are here
    Difficulty difficulty = Difficulty::normal;
    int turns = 6;  // of the whole game, those that the clues used included
    Clues clues;
    // Any string may be guessed. Only the lists are searched, so no answer is proved.
    bool any_guess = false;
};

struct Limits {
    std::optional<std::chrono::duration<double>> time;
    int threads = 0;  // 0 for one per core
    std::stop_token stop;
    size_t memory_bytes = size_t{1} << 30;
};

struct Hint {
    std::vector<Word> words;  // still possible, in the list's order
    Word best;
    double expected = 0;  // further guesses on average, `best` included
    bool proved = false;
};

struct GuessReview {
    Clue clue;
    int before = 0;
    std::vector<Word> left;  // possible after this guess
    Word best;
    double lost = 0;
    int skill = 0;
    int luck = 0;
    bool proved = false;
};

// What the passes that ran to their end did. On one thread it is the same on every run and processor.
struct Work {
    std::int64_t scans = 0;    // nodes whose guesses were ranked
    std::int64_t cells = 0;    // those nodes' secrets times their guesses
    std::int64_t guesses = 0;  // that were costed

    bool operator==(const Work&) const = default;
};

// Unless it is solvable, `total` and `worst` are 0 and the tree is empty.
struct Solution {
    int words = 0;
    bool solvable = false;
    Word best;
    std::int64_t total = 0;
    int worst = 0;
    bool proved = false;
    std::vector<std::vector<Word>> tree;  // for each secret, the guesses that lead to it
    Work work;
};

struct Progress {
    double done = 0;  // from 0 to 1
    Word best;
    std::int64_t total = 0;
};

// The callbacks come from any of the search's threads, one at a time, and may be empty.
// Clues that no secret fits, or that leave no turn, throw an Error that names the cause.

// `on_better` gets a first answer at once, and then each better one.
Hint hint(const Position& position, const Limits& limits,
          const std::function<void(const Hint&)>& on_better = {});

// Reviews a game from its start, so `start` has no clues. A secret outside the list is added to it.
std::vector<GuessReview> review(const Position& start, const Word& secret, std::span<const Word> guesses,
                                const Limits& limits);

// Computes from nothing: only `hint` and `review` read the opening book. The opener must be a word that the
// game accepts.
Solution solve(const Position& position, const std::optional<Word>& opener, const Limits& limits,
               const std::function<void(const Progress&)>& on_progress = {});

// Searches a position without clues from nothing, and returns its line for the opening book.
std::string book_line(const Position& position, const Limits& limits);

}  // namespace inkling::solver
