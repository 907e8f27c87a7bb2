#include "inkling/solver/ranking.h"

#include <algorithm>

namespace inkling::solver {

void Ranking::rank(const Node& node, const Budget& budget) {
    if (capacity_ < node.table->columns()) {
        capacity_ = node.table->columns();
        levels_ = Grid(1, capacity_, node.table->lexicon().wide());
    }
    tally_ = node.table->count(node.rows, levels_, budget);
    int top = tally_.most;
    for (const Row row : node.rows) {
        if (row < tally_.counted) {
            levels_.set(0, row, levels_.at(0, row) + 1);
            top = std::max(top, levels_.at(0, row));
        }
    }
    words_ = node.size();
    turns_ = node.turns;
    level_ = top + 1;
    guesses_.clear();
    dealt_ = 0;
}

// Each group has one word that is won at the second guess. A guess of level 1 tells nothing.
Cost Ranking::bound_at(int level) const {
    return level <= 1 ? kUnbounded : 2 * words_ + (words_ - level) * (turns_ == 2 ? kLoss : 1);
}

Cost Ranking::bound_on_rest() const {
    return bound_at(dealt_ < guesses_.size() ? level_ : level_ - 1);
}

std::optional<Choice> Ranking::next(Cost limit) {
    while (bound_on_rest() < limit) {
        if (dealt_ < guesses_.size()) {
            return Choice{guesses_[dealt_++], bound_at(level_)};
        }
        find_equal(levels_, tally_.counted, --level_, guesses_);
        dealt_ = 0;
    }
    return std::nullopt;
}

}  // namespace inkling::solver
