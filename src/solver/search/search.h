#pragma once

#include <limits>
#include <vector>

#include "inkling/core/rules/rules.h"
#include "inkling/solver/solver.h"
#include "solver/search/cache.h"
#include "solver/search/ranking.h"
#include "solver/search/strategy.h"

namespace inkling::solver {

constexpr size_t kEveryGuess = std::numeric_limits<size_t>::max();

// What the threads of one pass over the game share.
struct Pass {
    const WordIndex& word_index;
    Difficulty difficulty;
    Budget& budget;
    // How many guesses are tried at a node. Only with kEveryGuess are the costs true optima.
    size_t width;
    Cache cache{budget.cache_bytes()};

    // With one guess to try at each node, there is nothing to search.
    [[nodiscard]] bool greedy() const { return width == 1; }
    [[nodiscard]] bool exhaustive() const { return width == kEveryGuess; }
};

// One thread's branch-and-bound search. A cost below the `limit` that it was asked with is exact;
// any other is a bound. Every call may throw Stopped.
class Search {
public:
    explicit Search(Pass& pass)
        : pass_(pass), splitter_(pass.word_index, pass.budget), frames_(kMaxTurns + 1) {}

    // The node's best guess, if its size or one of its own words settles that.
    std::optional<Choice> obvious_guess(const Node& node);
    // The best play from `guess` at a focused node, whose guesses make at most `most_groups` groups.
    // Where that costs `limit` or more, it may be an empty strategy of unbounded cost instead.
    Strategy try_guess(const Node& node, Column guess, Cost limit, int most_groups);
    // Drops a focused node's useless guesses, if the rules allow it and the node is large enough to gain.
    void prune(Focus& focus);
    // The best play after a guess. Of equally good guesses it takes the first in rank,
    // so the strategy does not depend on what the cache happens to hold.
    Strategy strategy_after(const Node& node, Column guess);
    // The node that a group of a guess at `parent` leads to. `allowed` is its working memory.
    [[nodiscard]] Node child(const Node& parent, Column guess, const Group& group,
                             std::vector<Column>& allowed) const;
    // Ranks a focused node's guesses.
    void scan(const Node& node, Ranking& ranking);
    [[nodiscard]] const Work& work() const { return work_; }

private:
    // The working memory of the one node with so many turns left that is being searched.
    struct Frame {
        Ranking ranking;
        Split split;
        std::vector<Group*> open;
        std::vector<Column> allowed;
    };

    [[nodiscard]] bool prunable(const Node& node) const;
    Cost cost_of_guess(const Node& node, Column guess, Cost limit, int most_groups);
    Cost cost_of_node(const Node& node, Cost limit);
    Cost cost_with_pruning(Focus& focus, Cost floor, Cost limit);
    Choice best_guess(const Node& node, Cost floor, Cost limit, size_t width);
    Bound quick_bound(const Node& parent, const Group& group);
    Strategy strategy_at(const Node& node);

    Pass& pass_;
    Splitter splitter_;
    std::vector<Frame> frames_;
    Work work_;
};

}  // namespace inkling::solver
