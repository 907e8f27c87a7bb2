#pragma once

#include <functional>
#include <vector>

#include "inkling/solver/solver.h"
#include "solver/search/cost.h"
#include "solver/table/word_index.h"

namespace inkling::solver {

// A guess, and the cost of the best strategy found that starts with it.
struct Verdict {
    Word guess;
    Cost cost = kUnbounded;
};

// A position's leading guesses, the best first.
struct Shortlist {
    std::vector<Verdict> guesses;
    bool proved = false;  // of the first
};

// The few best guesses found so far. Equal ones go by their numbers: possible secrets first, and then as
// listed.
class Standings {
public:
    Standings(const Position& position, const WordIndex& word_index, size_t places);

    // True if that changed the standings. A `favourite` wins its ties, unless the guesses are the familiar
    // ones.
    bool enter(WordId guess, Cost cost, bool favourite = false);
    // What the guess must cost less than, to enter or to improve its own entry.
    [[nodiscard]] Cost limit_for(WordId guess) const;

    [[nodiscard]] bool familiar(WordId guess) const { return familiar_.empty() || familiar_[guess]; }
    [[nodiscard]] Cost best_cost() const { return entries_.front().cost; }
    [[nodiscard]] Shortlist shortlist(bool proved) const;

private:
    struct Entry {
        WordId guess;
        Cost cost;
    };

    [[nodiscard]] std::pair<Cost, std::int64_t> rank_of(const Entry& entry) const;
    [[nodiscard]] Cost too_poor() const;

    const WordIndex& word_index_;
    size_t places_;
    std::vector<bool> familiar_;  // empty if that does not matter
    std::optional<WordId> favourite_;
    std::vector<Entry> entries_;
};

struct ShortlistRequest {
    size_t places = 1;
    Shortlist known{};  // to go on from
    // How much of the time the best guess may take, before its rivals have their turn.
    double share_of_best = 1;
    std::function<void(const Shortlist&)> on_better{};
};

// `word_index` is the position's.
Shortlist find_shortlist(const Position& position, const WordIndex& word_index, const Limits& limits,
                         const ShortlistRequest& request);

// How a guess splits the words.
Suggestion suggestion_for(const Word& guess, std::span<const Word> words);

}  // namespace inkling::solver
