#include "solver/search/strategy.h"

#include <algorithm>
#include <utility>

namespace inkling::solver {
namespace {

// Plays the secret whose letters come nearest to halving the others.
class RoughPlayer {
public:
    explicit RoughPlayer(const WordIndex& word_index)
        : word_index_(word_index), counts_(static_cast<size_t>(word_index.letters()) * (kMaxLength + 1)) {}

    WordId choose(std::span<const WordId> secrets) {
        if (secrets.size() <= 2) {
            return secrets.front();
        }
        tally(secrets, 1);
        const auto words = static_cast<std::int64_t>(secrets.size());
        std::pair<std::int64_t, WordId> best{-1, 0};
        for (const WordId secret : secrets) {
            std::int64_t pairs_parted = 0;
            for_each_feature(secret, [&](const int& count) { pairs_parted += count * (words - count); });
            if (pairs_parted > best.first) {
                best = {pairs_parted, secret};
            }
        }
        tally(secrets, -1);
        return best.second;
    }

    Strategy play(std::span<const WordId> secrets, int turns, WordId guess) {
        std::vector<std::pair<int, WordId>> marked;
        for (const WordId secret : secrets) {
            if (secret != guess) {
                marked.emplace_back(word_index_.score(guess, secret), secret);
            }
        }
        Strategy strategy{.guess = guess, .cost = std::ssize(secrets)};
        if (turns == 1) {
            strategy.cost += std::ssize(marked) * kLoss;
            return strategy;
        }
        std::sort(marked.begin(), marked.end());
        std::vector<WordId> group;
        for (size_t index = 0; index < marked.size(); ++index) {
            const auto [pattern, secret] = marked[index];
            group.push_back(secret);
            if (index + 1 == marked.size() || marked[index + 1].first != pattern) {
                Strategy& next = strategy.next.emplace_back(play(group, turns - 1, choose(group)));
                next.pattern = pattern;
                strategy.cost += next.cost;
                group.clear();
            }
        }
        return strategy;
    }

private:
    // A word's features are each letter in its place, and each distinct letter anywhere.
    template <typename Visit>
    void for_each_feature(WordId word, Visit visit) {
        const LetterCode* const letters = word_index_.spelling(word).data();
        for (int place = 0; place < word_index_.length(); ++place) {
            int* const counts = &counts_[static_cast<size_t>(letters[place]) * (kMaxLength + 1)];
            visit(counts[place]);
            if (std::find(letters, letters + place, letters[place]) == letters + place) {
                visit(counts[kMaxLength]);
            }
        }
    }

    void tally(std::span<const WordId> secrets, int step) {
        for (const WordId secret : secrets) {
            for_each_feature(secret, [step](int& count) { count += step; });
        }
    }

    const WordIndex& word_index_;
    std::vector<int> counts_;  // of the secrets with each feature; 0 between calls
};

}  // namespace

Strategy rough_strategy(const WordIndex& word_index, std::span<const WordId> secrets, int turns) {
    RoughPlayer player(word_index);
    return player.play(secrets, turns, player.choose(secrets));
}

Strategy rough_strategy(const WordIndex& word_index, std::span<const WordId> secrets, int turns,
                        WordId first) {
    return RoughPlayer(word_index).play(secrets, turns, first);
}

std::vector<Word> line_of_play(const WordIndex& word_index, const Strategy& strategy, WordId secret) {
    std::vector<Word> line;
    for (const Strategy* step = &strategy; step != nullptr;) {
        line.push_back(word_index.word(step->guess));
        const auto next =
            std::ranges::find(step->next, word_index.score(step->guess, secret), &Strategy::pattern);
        step = next == step->next.end() ? nullptr : &*next;
    }
    return line;
}

}  // namespace inkling::solver
