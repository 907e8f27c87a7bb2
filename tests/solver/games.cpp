#include "games.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "inkling/core/rules/round.h"

namespace inkling::test {
namespace {

class BruteForce {
public:
    explicit BruteForce(const solver::Position& position) : difficulty_(position.difficulty) {}

    Play best(const std::vector<Word>& secrets, const std::vector<Word>& guesses, int turns) {
        if (turns == 0) {
            return {std::ssize(secrets), 0};
        }
        if (turns == 1 || secrets.size() == 1) {
            return {std::ssize(secrets) - 1, std::ssize(secrets)};
        }
        const auto [known, is_new] =
            known_.try_emplace(state(secrets, guesses, turns), Play{std::ssize(secrets) + 1});
        for (size_t index = 0; is_new && index < guesses.size(); ++index) {
            known->second = std::min(known->second, after(guesses[index], secrets, guesses, turns));
        }
        return known->second;
    }

    Play after(const Word& guess, const std::vector<Word>& secrets, const std::vector<Word>& guesses,
               int turns) {
        std::map<Pattern, std::vector<Word>> groups;
        for (const Word& secret : secrets) {
            if (secret != guess) {
                groups[score(guess, secret)].push_back(secret);
            }
        }
        Play play{0, std::ssize(secrets)};
        for (const auto& [marks, group] : groups) {
            Clues clues;
            clues.add({guess, marks});
            const bool narrowing = difficulty_ != Difficulty::normal && group.size() > 1 && turns > 2;
            const Play rest =
                narrowing ? best(group, allowed(guesses, clues), turns - 1) : best(group, guesses, turns - 1);
            play = {play.losses + rest.losses, play.guesses + rest.guesses};
        }
        return play;
    }

    [[nodiscard]] std::vector<Word> allowed(std::vector<Word> guesses, const Clues& clues) const {
        std::erase_if(guesses, [&](const Word& word) { return clues.check(word, difficulty_).has_value(); });
        return guesses;
    }

private:
    // The words as one string, which compares many times quicker. Normal rules never change the guesses.
    [[nodiscard]] std::u32string state(const std::vector<Word>& secrets, const std::vector<Word>& guesses,
                                       int turns) const {
        std::u32string text;
        for (const Word& word : secrets) {
            text += word.letters();
        }
        text += static_cast<char32_t>(turns);
        for (size_t index = 0; difficulty_ != Difficulty::normal && index < guesses.size(); ++index) {
            text += guesses[index].letters();
        }
        return text;
    }

    Difficulty difficulty_;
    std::map<std::u32string, Play> known_;
};

std::set<Word> accepted_words(const solver::Position& position) {
    std::set<Word> accepted(position.guesses.begin(), position.guesses.end());
    accepted.insert(position.secrets.begin(), position.secrets.end());
    return accepted;
}

// The marks so far decide the next guess: a strategy cannot peek at the secret.
using Decisions = std::map<std::string, Word>;

void expect_win(const solver::Position& position, const Word& secret, const std::vector<Word>& line,
                Decisions& decisions) {
    Round round({.length = secret.size(), .turns = position.turns, .difficulty = position.difficulty},
                {&secret, 1});
    for (const Clue& given : position.clues.all()) {
        round.play({.guess = given.guess});
    }
    std::string seen;
    for (const Word& guess : line) {
        ASSERT_EQ(round.outcome(), Outcome::playing) << secret;
        ASSERT_FALSE(round.check(guess)) << guess << " against " << secret;
        ASSERT_EQ(decisions.try_emplace(seen, guess).first->second, guess) << secret;
        round.play({.guess = guess});
        seen += score(guess, secret).text();
    }
    EXPECT_EQ(round.outcome(), Outcome::won) << secret;
}

}  // namespace

std::vector<Word> random_words(Rng& rng, size_t count, int length, std::u32string_view letters) {
    std::set<Word> seen;
    std::vector<Word> found;
    while (found.size() < count) {
        std::u32string text;
        for (int place = 0; place < length; ++place) {
            text += letters[rng.below(letters.size())];
        }
        if (seen.emplace(text).second) {
            found.emplace_back(text);
        }
    }
    return found;
}

solver::Position random_game(std::uint64_t seed, size_t secrets, int length, std::u32string_view letters) {
    Rng rng(seed);
    return {random_words(rng, secrets, length, letters), random_words(rng, secrets, length, letters)};
}

Clue clue(std::string_view text) {
    const size_t colon = text.find(':');
    return {Word(text.substr(0, colon)), Pattern::parse(text.substr(colon + 1)).value_or(Pattern())};
}

void expect_valid_tree(const solver::Position& position, const solver::Solution& solution) {
    const std::vector<Word> secrets = position.clues.fitting(position.secrets);
    const std::set<Word> accepted = accepted_words(position);
    ASSERT_EQ(solution.words, secrets.size());
    ASSERT_EQ(solution.tree.size(), secrets.size());
    Decisions decisions{{"", solution.best}};
    size_t total = 0;
    size_t worst = 0;
    for (size_t index = 0; index < secrets.size(); ++index) {
        expect_win(position, secrets[index], solution.tree[index], decisions);
        total += solution.tree[index].size();
        worst = std::max(worst, solution.tree[index].size());
    }
    for (const auto& [seen, guess] : decisions) {
        EXPECT_TRUE(accepted.contains(guess)) << guess;
    }
    EXPECT_EQ(solution.total, total);
    EXPECT_EQ(solution.worst, worst);
}

Play brute_force(const solver::Position& position, const std::optional<Word>& first) {
    BruteForce search(position);
    const std::set<Word> accepted = accepted_words(position);
    const std::vector<Word> guesses = search.allowed({accepted.begin(), accepted.end()}, position.clues);
    const std::vector<Word> secrets = position.clues.fitting(position.secrets);
    const int turns = position.turns - position.clues.size();
    return first ? search.after(*first, secrets, guesses, turns) : search.best(secrets, guesses, turns);
}

}  // namespace inkling::test
