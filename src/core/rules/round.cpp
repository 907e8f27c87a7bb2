#include "inkling/core/rules/round.h"

#include <algorithm>

namespace inkling {

Round::Round(const Rules& rules, std::span<const Word> secrets, std::span<const Move> moves) : rules_(rules) {
    for (const Word& secret : secrets) {
        boards_.push_back({Keeper({secret}), {}});
    }
    for (const Move& move : moves) {
        play(move);
    }
}

void Round::widen(std::span<const Word> candidates) {
    Board& board = boards_.front();
    if (auto fitting = board.clues.fitting(candidates); !fitting.empty()) {
        board.keeper = Keeper(std::move(fitting));
    }
}

std::optional<Refusal> Round::check(const Word& guess) const {
    return boards_.front().clues.check(guess, rules_.difficulty);
}

void Round::play(const Move& move) {
    if (over()) {
        return;
    }
    switch (move.kind) {
    case Move::Kind::guess:
        guesses_.push_back(move.guess);
        for (Board& board : boards_) {
            if (!board.clues.solved()) {
                board.clues.add({move.guess, board.keeper.mark(move.guess)});
            }
        }
        break;
    case Move::Kind::hint:
        ++hints_;
        break;
    case Move::Kind::give_up:
        gave_up_ = true;
        break;
    }
}

Outcome Round::outcome() const {
    if (std::all_of(boards_.begin(), boards_.end(),
                    [](const Board& board) { return board.clues.solved(); })) {
        return Outcome::won;
    }
    return gave_up_ || turns_used() >= rules_.turns ? Outcome::lost : Outcome::playing;
}

}  // namespace inkling
