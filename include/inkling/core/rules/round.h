#pragma once

#include <optional>
#include <span>
#include <vector>

#include "inkling/core/rules/clues.h"
#include "inkling/core/rules/keeper.h"
#include "inkling/core/rules/rules.h"

namespace inkling {

struct Move {
    enum class Kind { guess, hint, give_up };

    Kind kind = Kind::guess;
    Word guess{};

    bool operator==(const Move&) const = default;
};

enum class Outcome { playing, won, lost };

struct Board {
    Keeper keeper;
    Clues clues;
};

// One word game. All that it knows follows from its rules, its secrets and its moves.
class Round {
public:
    // Replays the moves without checking them, so a stored game opens whatever became of its word lists.
    Round(const Rules& rules, std::span<const Word> secrets, std::span<const Move> moves = {});

    // Lets the adversary dodge to any of these words (in alphabetical order) that fit the marks so far.
    void widen(std::span<const Word> candidates);

    // The refusals that follow from earlier marks. Word lists are the caller's concern.
    [[nodiscard]] std::optional<Refusal> check(const Word& guess) const;
    // Does nothing once the game is over.
    void play(const Move& move);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Board>& boards() const { return boards_; }
    [[nodiscard]] const std::vector<Word>& guesses() const { return guesses_; }
    [[nodiscard]] int turns_used() const { return static_cast<int>(guesses_.size()); }
    [[nodiscard]] int hints() const { return hints_; }
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool over() const { return outcome() != Outcome::playing; }

private:
    Rules rules_;
    std::vector<Board> boards_;
    std::vector<Word> guesses_;
    int hints_ = 0;
    bool gave_up_ = false;
};

}  // namespace inkling
