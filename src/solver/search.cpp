#include "inkling/solver/search.h"

#include <algorithm>

namespace inkling::solver {
namespace {

// Groups of this size are costly to search, so all of them get a scan's bound before any is searched.
constexpr size_t kLargeGroup = 30;

}  // namespace

std::optional<Choice> Search::obvious_guess(const Node& node) {
    if (const Bound bound = size_bound(node.size(), node.turns, node.size()); bound.exact) {
        return Choice{node.rows.front(), bound.cost};
    }
    return splitter_.ideal_secret(node);
}

Node Search::child(const Node& parent, Column guess, const Group& group, std::vector<Column>& allowed) const {
    Node node{.table = parent.table,
              .rows = group.rows,
              .turns = parent.turns - 1,
              .allowed_key = parent.allowed_key};
    if (pass_.difficulty == Difficulty::normal || group.rows.size() <= 2) {
        return node;
    }
    parent.table->allowed_after(guess, group.pattern, pass_.difficulty == Difficulty::ultra, allowed);
    if (allowed.size() < parent.table->columns()) {
        node.allowed = allowed;
        node.allowed_key = 0;
        for (const Column column : allowed) {
            node.allowed_key += scramble(parent.table->word(column) + 1);
        }
    }
    return node;
}

// What is known of a group without a look at any guess but its own words.
Bound Search::quick_bound(const Node& parent, const Group& group) {
    const Node node{.table = parent.table,
                    .rows = group.rows,
                    .turns = parent.turns - 1,
                    .allowed_key = parent.allowed_key};
    if (const auto ideal = splitter_.ideal_secret(node)) {
        return {ideal->cost, true};
    }
    Bound bound = pass_.cache.find(key_of(node));
    // Under hard rules that entry is for more guesses than the group may have, so it is only a bound.
    bound.exact = bound.exact && pass_.difficulty == Difficulty::normal;
    return bound.exact ? bound : Bound{std::max({bound.cost, group.bound.cost, 2 * node.size()})};
}

// Starts from a bound for each group and tightens them, cheapest step first, until the sum reaches the limit.
Cost Search::cost_of_guess(const Node& node, Column guess, Cost limit, int most_groups) {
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
    tighten([&](const Group& group) {
        return group.rows.size() >= kLargeGroup && group.bound.cost <= 2 * std::ssize(group.rows)
                   ? search(group, group.bound.cost + 1)
                   : group.bound;
    });
    tighten([&](const Group& group) { return search(group, limit - total + group.bound.cost); });
    return total;
}

// The node has no obvious guess.
Cost Search::cost_of_node(const Node& node, Cost limit) {
    const Key key = key_of(node);
    const Bound known = pass_.cache.find(key);
    if (known.exact || known.cost >= limit) {
        return known.cost;
    }
    const Focus focus(node, pass_.budget);
    const Cost cost = best_guess(focus.node(), known.cost, limit).cost;
    pass_.cache.store(key, {cost, cost < limit});
    return cost;
}

// Tries the guesses of a focused node in rank. None costs less than `floor`.
Choice Search::best_guess(const Node& node, Cost floor, Cost limit) {
    Ranking& ranking = frames_[node.turns].ranking;
    ranking.rank(node, pass_.budget);
    Choice best;
    for (size_t tried = 0; best.cost > floor && (tried < pass_.width || node.turns == 2); ++tried) {
        const auto candidate = ranking.next(std::min(limit, best.cost));
        if (!candidate) {
            best.cost = std::min(best.cost, ranking.bound_on_rest());
            break;
        }
        if (tried % 16 == 15) {
            pass_.budget.check();
        }
        const Cost cost =
            cost_of_guess(node, candidate->guess, std::min(limit, best.cost), ranking.most_groups());
        if (cost < best.cost) {
            best = {candidate->guess, cost};
        }
    }
    return best;
}

Strategy Search::strategy_at(const Node& node) {
    if (const auto obvious = obvious_guess(node)) {
        return strategy_after(node, obvious->guess);
    }
    const Focus focus(node, pass_.budget);
    const Bound known = pass_.cache.find(key_of(node));
    const Cost limit = known.exact && pass_.width == kEveryGuess ? known.cost + 1 : kUnbounded;
    return strategy_after(focus.node(), best_guess(focus.node(), known.cost, limit).guess);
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
