#include "inkling/app/wording/ending.h"

#include <fmt/ranges.h>

#include "inkling/app/wording/messages.h"
#include "inkling/app/words/word_files.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

std::string closing_message(const Round& round) {
    if (round.outcome() != Outcome::won) {
        return tr("Nope - Better luck next time!");
    }
    if (round.turns_used() == 1) {
        return tr("Superb - Got it in one!");
    }
    return round.turns_used() == round.rules().turns ? tr("That was a close call!") : tr("Well done!");
}

void add_secret(Ending& ending, const Language& language, const Word& secret, const std::string& spelling,
                bool found) {
    ending.words.push_back(
        {.spelling = printable(spelling), .found = found, .respelt = spelling != secret.text()});
    try {
        ending.words.back().definition = define(language, secret);
    } catch (const Error& error) {
        ending.fault = error.what();
    }
}

}  // namespace

std::vector<std::string> Ending::missed() const {
    std::vector<std::string> spellings;
    for (const RevealedWord& word : words) {
        if (!word.found) {
            spellings.push_back(word.spelling);
        }
    }
    return spellings;
}

std::string Ending::reveal() const {
    std::vector<std::string> shown = missed();
    const bool all_found = shown.empty();
    for (const RevealedWord& word : words) {
        if (all_found && word.respelt) {
            shown.push_back(word.spelling);
        }
    }
    if (shown.empty()) {
        return "";
    }
    const std::string list = fmt::format("{}", fmt::join(shown, ", "));
    if (words.size() == 1) {
        return tr("The word was {word}", list);
    }
    return all_found ? tr("Spelt: {words}", list) : tr("Missed: {words}", list);
}

Ending ending_of(const Session& session) {
    const GameRecord& game = session.record();
    const Round& round = session.round();
    Ending ending{.heading = closing_message(round), .counted = session.counts()};
    ending.counted_win = ending.counted && round.outcome() == Outcome::won ? round.turns_used() : 0;
    for (size_t board = 0; board < game.secrets.size(); ++board) {
        add_secret(ending, session.lexicon().language(), game.secrets[board], game.spellings[board],
                   round.boards()[board].clues.solved());
    }
    return ending;
}

// Hangman's word is told whoever wins, since the one who watches may not have been guessing.
Ending ending_of(const HangmanSession& session) {
    Ending ending{.heading = session.game().outcome() == Outcome::won ? tr("The guesser wins!")
                                                                      : tr("The keeper wins!")};
    add_secret(ending, session.lexicon().language(), session.game().secret(), session.revealed(), false);
    return ending;
}

std::string countdown(Instant now) {
    return tr("Next puzzle in {time}", time_span(start_of(local_date(now) + std::chrono::days(1)) - now));
}

}  // namespace inkling::app
