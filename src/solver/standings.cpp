#include "solver/standings.h"

#include <algorithm>

namespace inkling::solver {

std::vector<bool> words_among(const WordIndex& word_index, std::span<const Word> words) {
    // The last place takes the words that the index lacks.
    std::vector<bool> among(word_index.size() + 1);
    for (const Word& word : words) {
        among[word_index.find(word)] = true;
    }
    return among;
}

Standings::Standings(const Position& position, const WordIndex& word_index, size_t places)
    : word_index_(word_index), places_(places) {
    if (position.familiar_guesses) {
        familiar_ = words_among(word_index, position.guesses);
    }
}

std::pair<Cost, std::int64_t> Standings::rank_of(const Entry& entry) const {
    return {entry.cost * kRankParts + (familiar(entry.guess) ? 0 : kUnfamiliarParts * word_index_.secrets()),
            entry.guess == favourite_ ? -1 : std::int64_t{entry.guess}};
}

Cost Standings::too_poor() const {
    return best_cost() + (kTooPoorParts * word_index_.secrets() + kRankParts - 1) / kRankParts;
}

bool Standings::enter(WordId guess, Cost cost, bool favourite) {
    const std::vector<Entry> before = entries_;
    if (favourite && familiar_.empty()) {
        favourite_ = guess;
    }
    if (const auto own = std::ranges::find(entries_, guess, &Entry::guess); own != entries_.end()) {
        own->cost = std::min(own->cost, cost);
    } else {
        entries_.push_back({guess, cost});
    }
    std::ranges::sort(entries_, {}, [this](const Entry& entry) { return rank_of(entry); });
    bool after_familiar = false;
    std::erase_if(entries_, [&, limit = too_poor()](const Entry& entry) {
        after_familiar = after_familiar || familiar(entry.guess);
        return entry.cost >= limit || (after_familiar && !familiar(entry.guess));
    });
    entries_.resize(std::min(entries_.size(), places_));
    return !std::ranges::equal(before, entries_, [](const Entry& a, const Entry& b) {
        return a.guess == b.guess && a.cost == b.cost;
    });
}

Cost Standings::limit_for(WordId guess) const {
    if (const auto own = std::ranges::find(entries_, guess, &Entry::guess); own != entries_.end()) {
        return own->cost;
    }
    auto rival = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return !familiar(guess) && familiar(entry.guess); });
    if (rival == entries_.end() && entries_.size() < places_) {
        return too_poor();
    }
    const auto [to_beat, its_turn] = rank_of(rival != entries_.end() ? *rival : entries_.back());
    const auto [handicap, turn] = rank_of({guess, 0});
    const Cost room = to_beat - handicap + (turn < its_turn ? 1 : 0);
    return std::min(too_poor(), (room + kRankParts - 1) / kRankParts);
}

Shortlist Standings::shortlist(bool proved) const {
    Shortlist list{.proved = proved};
    for (const Entry& entry : entries_) {
        list.guesses.push_back({word_index_.word(entry.guess), entry.cost});
    }
    return list;
}

}  // namespace inkling::solver
