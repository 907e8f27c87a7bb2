#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkling/app/play/hangman_session.h"
#include "inkling/app/play/session.h"
#include "inkling/core/words/definitions.h"

// What a player is told when a game is over.
namespace inkling::app {

struct RevealedWord {
    std::string spelling;
    bool found = false;
    bool respelt = false;  // it has accents or letters that its tiles do not show
    Definition definition;
};

struct Ending {
    std::string heading;
    std::vector<RevealedWord> words;  // one for each board
    bool counted = false;
    int counted_win = 0;               // the guesses of a win that statistics count, or 0
    std::optional<std::string> fault;  // why the words have no meanings, if their file cannot be read

    [[nodiscard]] std::vector<std::string> missed() const;
    // The secrets that the tiles do not show: those never found, or else those spelt otherwise. May be empty.
    [[nodiscard]] std::string reveal() const;
};

Ending ending_of(const Session& session);
Ending ending_of(const HangmanSession& session);

// "Next puzzle in 7 h 12 min"
std::string countdown(Instant now);

}  // namespace inkling::app
