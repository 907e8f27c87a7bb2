#include "inkling/core/hangman/hangman.h"

#include <algorithm>

namespace inkling {

Hangman::Hangman(std::unique_ptr<Guesser> guesser, std::unique_ptr<HangmanKeeper> keeper, int miss_limit)
    : guesser_(std::move(guesser)), keeping_player_(std::move(keeper)), miss_limit_(miss_limit) {
    step();
}

bool Hangman::step() {
    if (!keeper_) {
        keeper_ = keeping_player_->choose();
        view_.length = secret().size();
        return begun();
    }
    const auto letter = over() ? std::nullopt : guesser_->next_letter(view_);
    if (!letter || view_.guessed(*letter)) {
        return false;
    }
    view_.letters += *letter;
    view_.clues.add({Word(std::u32string(view_.length, *letter)), keeper_->mark(*letter)});
    return true;
}

int Hangman::misses() const {
    return static_cast<int>(wrong_letters().size());
}

std::u32string Hangman::wrong_letters() const {
    std::u32string letters;
    for (const Clue& clue : view_.clues.all()) {
        if (clue.marks.count(Colour::correct) == 0) {
            letters += clue.guess[0];
        }
    }
    return letters;
}

Outcome Hangman::outcome() const {
    if (misses() >= miss_limit_) {
        return Outcome::lost;
    }
    const bool all_found =
        begun() && secret().letters().find_first_not_of(view_.letters) == std::u32string::npos;
    return all_found ? Outcome::won : Outcome::playing;
}

}  // namespace inkling
