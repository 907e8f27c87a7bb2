#include "solver/search/search.h"

#include <algorithm>

#include "solver/search/pruning.h"

namespace inkling::solver {
namespace {

// Groups of this size are costly to search, so all of them get a scan's bound before any is searched.
constexpr size_t kLargeGroup = 30;
// Pruning costs about as much as splitting so many words, and gains nothing at a small node.
constexpr size_t kPruningWork = 4000;
constexpr size_t kLeastPruned = 40;

// A group's node, before hard rules bar any more guesses.
Node unrestricted(const Node& parent, const Group& group) {
    return {.table = parent.table,
            .rows = group.rows,
            .turns = parent.turns - 1,
            .allowed_key = parent.allowed_key};
}

}  // namespace

std::optional<Choice> Search::obvious_guess(const Node& node) {
    if (const Bound bound = size_bound(node.size(), node.turns, node.size()); bound.exact) {
        return Choice{node.rows.front(), bound.cost};
    }
    return splitter_.ideal_secret(node);
}

Node Search::child(const Node& parent, Column guess, const Group& group, std::vector<Column>& allowed) const {
    Node node = unrestricted(parent, group);
    if (pass_.difficulty == Difficulty::normal || group.rows.size() <= 2) {
        return node;
    }
    parent.table->allowed_after(guess, group.pattern, pass_.difficulty == Difficulty::ultra, allowed);
    if (allowed.size() < parent.table->columns()) {
        node.allowed = allowed;
    }
    if (!pass_.exhaustive()) {
        // Which guesses a narrow pass tries depends on the way to the node, so no other way may share its
        // cost.
        node.allowed_key = scramble(parent.allowed_key + parent.table->word(guess) + 1);
    } else if (!node.allowed.empty()) {
        node.allowed_key = 0;
        for (const Column column : allowed) {
            node.allowed_key += scramble(parent.table->word(column) + 1);
        }
    }
    return node;
}

// The cells are counted whole, since where a scan ends early depends on the width of the vectors.
void Search::scan(const Node& node, Ranking& ranking) {
    ++work_.scans;
    work_.cells += node.size() * node.table->columns();
    ranking.rank(node, pass_.budget);
}

// Under hard rules a guess that tells less may leave more guesses allowed, so none is useless.
bool Search::prunable(const Node& node) const {
    return pass_.difficulty == Difficulty::normal && pass_.exhaustive() && node.turns > 2 &&
           node.rows.size() >= kLeastPruned;
}

void Search::prune(Focus& focus) {
    if (prunable(focus.node())) {
        const std::vector<Column> useful = useful_guesses(focus.node(), pass_.budget);
        if (useful.size() < focus.node().table->columns() * size_t{3} / 4) {
            focus.keep(useful, pass_.budget);
        }
    }
}

// What is known of a group without a look at any guess but its own words.
Bound Search::quick_bound(const Node& parent, const Group& group) {
    const Node node = unrestricted(parent, group);
    // Most small groups have an ideal secret, and the cache holds only those that have none.
    const bool small = node.size() < 8;
    Bound known = small ? Bound() : pass_.cache.find(key_of(node));
    if (known.cost == 0) {
        if (const auto ideal = splitter_.ideal_secret(node)) {
            return {ideal->cost, true};
        }
        known = small ? pass_.cache.find(key_of(node)) : known;
    }
    // Under hard rules the entry is for more guesses than the group may have, so it is only a bound.
    if (known.exact && pass_.difficulty == Difficulty::normal) {
        return known;
    }
    return {std::max({known.cost, group.bound.cost, 2 * node.size()})};
}

// Starts from a bound for each group and tightens them, cheapest step first, until the sum reaches the limit.
Cost Search::cost_of_guess(const Node& node, Column guess, Cost limit, int most_groups) {
    pass_.budget.check();
    ++work_.guesses;
    Frame& frame = frames_[node.turns];
    splitter_.split(node, guess, frame.split);
    Cost total = node.size();
    frame.open.clear();
    for (Group& group : frame.split.groups) {
        group.bound = size_bound(std::ssize(group.rows), node.turns - 1, most_groups);
        total += group.bound.cost;
        if (!group.bound.exact) {
            frame.open.push_back(&group);
        }
    }
    const auto tighten = [&](auto better_bound) {
        for (Group* group : frame.open) {
            if (total < limit && !group->bound.exact) {
                const Bound bound = better_bound(*group);
                total += bound.cost - group->bound.cost;
                group->bound = bound;
            }
        }
    };
    const auto search = [&](const Group& group, Cost group_limit) {
        const Cost cost = cost_of_node(child(node, guess, group, frame.allowed), group_limit);
        return Bound{cost, cost < group_limit};
    };
    std::ranges::sort(frame.open, std::greater(), [](const Group* group) { return group->rows.size(); });
    tighten([&](const Group& group) { return quick_bound(node, group); });
    // The largest group goes last, when the others have left it the tightest limit.
    std::ranges::reverse(frame.open);
    tighten([&](const Group& group) {
        const Cost by_size = size_bound(std::ssize(group.rows), node.turns - 1, most_groups).cost;
        const bool unscanned = group.rows.size() >= kLargeGroup && group.bound.cost <= by_size + 1;
        return unscanned ? search(group, group.bound.cost + 1) : group.bound;
    });
    tighten([&](const Group& group) { return search(group, limit - total + group.bound.cost); });
    return total;
}

// The node has no obvious guess.
Cost Search::cost_of_node(const Node& node, Cost limit) {
    const CacheKey key = key_of(node);
    const Bound known = pass_.cache.find(key);
    if (known.exact || known.cost >= limit) {
        return known.cost;
    }
    Focus focus(node, pass_.budget);
    const Cost cost = prunable(node) ? cost_with_pruning(focus, known.cost, limit)
                                     : best_guess(focus.node(), known.cost, limit, pass_.width).cost;
    pass_.cache.store(key, {cost, cost < limit});
    return cost;
}

// Most nodes are settled by their first few guesses. The others start again with fewer, and a warm cache.
Cost Search::cost_with_pruning(Focus& focus, Cost floor, Cost limit) {
    const Cost cost =
        best_guess(focus.node(), floor, limit, kPruningWork / focus.node().rows.size() + 1).cost;
    const Cost rest = frames_[focus.node().turns].ranking.bound_on_rest();
    if (cost <= floor || rest >= std::min(cost, limit)) {
        return std::min(cost, std::max(rest, floor));
    }
    prune(focus);
    return std::min(cost, best_guess(focus.node(), floor, std::min(cost, limit), kEveryGuess).cost);
}

// Tries the first `width` guesses of a focused node in rank. None costs less than `floor`.
Choice Search::best_guess(const Node& node, Cost floor, Cost limit, size_t width) {
    Ranking& ranking = frames_[node.turns].ranking;
    scan(node, ranking);
    Choice best;
    // With two turns left, trying every guess that could be best takes no time.
    for (size_t tried = 0; best.cost > floor && (tried < width || node.turns == 2); ++tried) {
        const auto candidate = ranking.next(std::min(limit, best.cost));
        if (!candidate) {
            best.cost = std::min(best.cost, ranking.bound_on_rest());
            break;
        }
        const Cost cost =
            cost_of_guess(node, candidate->guess, std::min(limit, best.cost), ranking.most_groups());
        if (cost < best.cost) {
            best = {candidate->guess, cost};
        }
    }
    return best;
}

Strategy Search::try_guess(const Node& node, Column guess, Cost limit, int most_groups) {
    // A greedy strategy is quicker to build than to cost first.
    const bool worthwhile = pass_.greedy() || cost_of_guess(node, guess, limit, most_groups) < limit;
    return worthwhile ? strategy_after(node, guess) : Strategy();
}

Strategy Search::strategy_at(const Node& node) {
    if (const auto obvious = obvious_guess(node)) {
        return strategy_after(node, obvious->guess);
    }
    const Focus focus(node, pass_.budget);
    if (pass_.greedy() && node.turns > 2) {
        Ranking& ranking = frames_[node.turns].ranking;
        scan(focus.node(), ranking);
        return strategy_after(focus.node(), ranking.next(kUnbounded).value_or(Choice()).guess);
    }
    const Bound known = pass_.cache.find(key_of(node));
    const Cost limit = known.exact && pass_.exhaustive() ? known.cost + 1 : kUnbounded;
    return strategy_after(focus.node(), best_guess(focus.node(), known.cost, limit, pass_.width).guess);
}

Strategy Search::strategy_after(const Node& node, Column guess) {
    Strategy strategy{.guess = node.table->word(guess), .cost = node.size()};
    Frame& frame = frames_[node.turns];
    splitter_.split(node, guess, frame.split);
    for (const Group& group : frame.split.groups) {
        if (node.turns == 1) {
            strategy.cost += std::ssize(group.rows) * kLoss;
            continue;
        }
        Strategy& next = strategy.next.emplace_back(strategy_at(child(node, guess, group, frame.allowed)));
        next.pattern = group.pattern;
        strategy.cost += next.cost;
    }
    return strategy;
}

}  // namespace inkling::solver
