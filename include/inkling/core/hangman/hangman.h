#pragma once

#include <memory>
#include <optional>
#include <string>

#include "inkling/core/hangman/hangman_players.h"
#include "inkling/core/rules/round.h"

namespace inkling {

constexpr int kDefaultMisses = 8;
constexpr int kMaxMisses = 26;

// One game between any guesser and any keeper.
class Hangman {
public:
    Hangman(std::unique_ptr<Guesser> guesser, std::unique_ptr<HangmanKeeper> keeper, int miss_limit);

    // Asks for the next move: the keeper's word, then one letter at a time. False if nothing changed,
    // because the player has no move yet, repeated a letter, or the game is over.
    bool step();

    // False until the keeper has a word.
    [[nodiscard]] bool begun() const { return keeper_.has_value(); }
    [[nodiscard]] const HangmanView& view() const { return view_; }
    [[nodiscard]] int misses() const;
    // In the order in which they were tried.
    [[nodiscard]] std::u32string wrong_letters() const;
    [[nodiscard]] int miss_limit() const { return miss_limit_; }
    // For the guesser.
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool over() const { return outcome() != Outcome::playing; }
    // Empty until the game has begun.
    [[nodiscard]] Word secret() const { return keeper_ ? keeper_->secret() : Word(); }

private:
    std::unique_ptr<Guesser> guesser_;
    std::unique_ptr<HangmanKeeper> keeping_player_;
    int miss_limit_;
    std::optional<Keeper> keeper_;
    HangmanView view_;
};

}  // namespace inkling
