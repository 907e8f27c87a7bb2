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
    // Advice for people: `guesses` are the familiar words, the commonest first. Another word is suggested
    // only if it may be the secret, and none of them comes close.
    bool familiar_guesses = false;
};

// A game on several boards at some turn.
struct BoardsPosition {
    std::vector<std::vector<Word>> boards;  // the words that fit each; none on a solved one, but not on all
    std::vector<Word> guesses;
    bool familiar_guesses = false;  // as in Position
    int turns_left = 1;
};

struct Limits {
    std::optional<std::chrono::duration<double>> time;
    int threads = 0;  // 0 for one per core
    std::stop_token stop;
    size_t memory_bytes = size_t{1} << 30;
};

// Shares one time limit among several searches. It runs from its making.
class Timetable {
public:
    explicit Timetable(Limits limits);

    // The limits for a search that may take this part of the time that is left.
    [[nodiscard]] Limits part(double share = 1) const;

    // After a search stops, putting its answer together takes about twice as long as the set-up so far did.
    void keep_time_to_wind_up();

private:
    Limits limits_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

struct Suggestion {
    Word word;
    double expected = 0;  // further guesses on average, this one included; 0 while several boards are open
    std::vector<int> groups;  // how many words would give each pattern of marks, the most first
    bool possible = false;    // it may be the secret
    int losses = 0;           // the words that cannot be found in time after it
    int board = 0;            // of several, the one that `groups` and `possible` speak of
};

struct Hint {
    std::vector<Word> words;  // still possible, in the list's order
    Word best;
    double expected = 0;  // further guesses on average, `best` included
    bool proved = false;
    std::vector<Suggestion> alternatives;  // up to three, `best` first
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
    bool long_shot = false;  // it fitted every clue, but was not among the secrets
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

constexpr size_t kMostAlternatives = 3;

// Why there is no search among words of this length, if so. Only `fitting_secrets` takes them.
std::optional<std::string> length_refusal(int length);

// The secrets that fit the clues, in the list's order.
std::vector<Word> fitting_secrets(std::span<const Word> secrets, const Clues& clues);

// `on_better` gets a first answer at once, and then each better one.
Hint hint(const Position& position, const Limits& limits,
          const std::function<void(const Hint&)>& on_better = {}, size_t alternatives = kMostAlternatives);
// With no search: nothing unless the opening book has the position.
std::optional<Hint> hint_from_book(const Position& position);

// Reviews a game from its start, so `start` has no clues. A secret outside the list is added to it.
std::vector<GuessReview> review(const Position& start, const Word& secret, std::span<const Word> guesses,
                                const Limits& limits);

// Computes from nothing: only `hint` and `review` read the opening book. The opener must be a word that the
// game accepts.
Solution solve(const Position& position, const std::optional<Word>& opener, const Limits& limits,
               const std::function<void(const Progress&)>& on_progress = {});

// Several boards are too many for the search, so each guess is rated by how it splits their words.
// The best come first.
std::vector<Suggestion> suggest(const BoardsPosition& position, const Limits& limits);
// A guess that was clearly better than the one played, if there was one.
std::optional<Word> better_than(const Word& guess, BoardsPosition position, const Limits& limits);

// A line for the opening book. It goes on from what the built-in book holds for the position.
std::string book_line(const Position& position, const Limits& limits);

}  // namespace inkling::solver
