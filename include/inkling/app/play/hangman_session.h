#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "inkling/app/play/requests.h"
#include "inkling/app/words/lexicon.h"
#include "inkling/core/hangman/hangman.h"

namespace inkling::app {

// Runs one game of Hangman, and hands a person's moves to the interactive players.
class HangmanSession {
public:
    enum class Stage { keepers_word, players_letter, computers_letter, over };

    // A computer keeper chooses from `pool`; an interactive keeper's word must have `length`, if that is set.
    HangmanSession(std::shared_ptr<const Lexicon> lexicon, const HangmanRequest& request,
                   const std::vector<Word>& pool, std::optional<int> length, Rng& rng);

    [[nodiscard]] Stage stage() const;
    // Each is for its own turn, and returns why the move was not taken. A refused move costs nothing.
    std::optional<std::string> offer_word(std::string_view text);
    std::optional<std::string> offer_letter(std::string_view text);
    void play_computers_letter() { game_.step(); }

    [[nodiscard]] const Hangman& game() const { return game_; }
    [[nodiscard]] const Lexicon& lexicon() const { return *lexicon_; }
    [[nodiscard]] std::shared_ptr<const Lexicon> shared_lexicon() const { return lexicon_; }
    [[nodiscard]] bool has_fixed_secret() const {
        return game_.begun() && keeper_kind_ != PlayerKind::clever;
    }
    [[nodiscard]] PlayerKind guesser() const { return guesser_kind_; }
    [[nodiscard]] PlayerKind keeper() const { return keeper_kind_; }
    // Who has won a finished game: "You win!" to the one person who was playing, if they did.
    [[nodiscard]] std::string verdict() const;
    // The secret in its true spelling.
    [[nodiscard]] std::string revealed() const;

private:
    std::unique_ptr<Guesser> make_guesser(const std::vector<Word>& pool);
    std::unique_ptr<HangmanKeeper> make_keeper(const std::vector<Word>& pool, Rng& rng);

    std::shared_ptr<const Lexicon> lexicon_;
    PlayerKind guesser_kind_;
    PlayerKind keeper_kind_;
    std::optional<int> length_;
    std::optional<std::string> given_spelling_;
    InteractiveGuesser* person_guessing_ = nullptr;  // both owned by game_
    InteractiveKeeper* person_keeping_ = nullptr;
    Hangman game_;
};

}  // namespace inkling::app
