#include <fmt/ranges.h>

#include "cli/commands/commands.h"
#include "inkling/app/play/dealer.h"
#include "inkling/app/system/paths.h"
#include "inkling/app/wording/ending.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/result_text.h"
#include "inkling/cli/text/board_text.h"
#include "inkling/cli/text/gallows_text.h"
#include "inkling/cli/text/json_text.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

using Stage = app::HangmanSession::Stage;

bool is_miss(const Clue& clue) {
    return clue.marks.count(Colour::correct) == 0;
}

std::string letter_of(const Clue& clue) {
    return printable(to_utf8(clue.guess[0]));
}

std::string verdict(const Clue& clue) {
    return is_miss(clue)
               ? tr("There is no {letter}", letter_of(clue))
               : tr("{letter} is {place}", letter_of(clue), places_marked(clue.marks, Colour::correct));
}

std::string state_line(const Hangman& game, Style style) {
    const HangmanView& view = game.view();
    Lines missed;
    for (const Clue& clue : view.clues.all()) {
        if (is_miss(clue)) {
            missed.push_back(letter_of(clue));
        }
    }
    if (style == Style::sentences) {
        return tr("The word is {letters}.", app::spoken_word(view.clues, view.length)) + " " +
               app::as_sentence(app::misses_left(game)) +
               (missed.empty() ? "" : " " + app::as_sentence(tr("Missed: {letters}", app::listed(missed))));
    }
    const std::string word = placed_letters(view.clues, view.length);
    return fmt::format(
        "{}    {}{}", style == Style::colour ? "\x1b[1m" + word + "\x1b[0m" : word, app::misses_left(game),
        missed.empty() ? "" : "    " + tr("Missed: {letters}", fmt::to_string(fmt::join(missed, " "))));
}

// One game of Hangman, from the keeper's word to the winner.
class HangmanGame {
public:
    HangmanGame(const Invocation& call, app::HangmanSession& session)
        : call_(&call), session_(&session), console_(call.json ? stderr : stdout) {}

    // Returns early at the end of input.
    void play() {
        if (!await_word()) {
            return;
        }
        if (call_->game.show_answer) {
            console_.say(app::answer_line(game().secret()));
        }
        console_.say(tr_n(game().view().length, "Hangman: {count} letter", "Hangman: {count} letters",
                          game().view().length));
        show_state(true);
        while (!game().over()) {
            if (!await_letter()) {
                return;
            }
            const Clue& clue = game().view().clues.all().back();
            console_.say(verdict(clue));
            show_state(is_miss(clue));
        }
        const app::Ending ending = app::ending_of(*session_);
        console_.say(Lines{ending.heading, ending.words.front().spelling});
    }

private:
    [[nodiscard]] const Hangman& game() const { return session_->game(); }

    bool await_word() {
        while (session_->stage() == Stage::keepers_word) {
            const auto line = console_.ask_hidden(tr("Enter the secret word (hidden): "));
            if (!line) {
                return false;
            }
            if (const auto refusal = session_->offer_word(*line)) {
                console_.say(printable(*refusal));
            }
        }
        return true;
    }

    bool await_letter() {
        if (session_->stage() == Stage::computers_letter) {
            session_->play_computers_letter();
            console_.say(tr("The guesser tries {letter}", letter_of(game().view().clues.all().back())));
            return true;
        }
        while (const auto line = console_.ask(tr("Enter letter: "))) {
            const auto refusal = session_->offer_letter(*line);
            if (!refusal) {
                return true;
            }
            console_.say(printable(*refusal));
        }
        return false;
    }

    void show_state(bool with_gallows) const {
        if (with_gallows && call_->style != Style::sentences) {
            console_.say(gallows_text(game().misses(), game().miss_limit()));
        }
        console_.say(Lines{state_line(game(), call_->style), ""});
    }

    const Invocation* call_;
    app::HangmanSession* session_;
    Console console_;
};

}  // namespace

void run_hangman(const Invocation& call) {
    if (call.hangman.bad_misses) {
        warn(*call.hangman.bad_misses);
    }
    app::History history(call.data_dir);
    warn(history.take_warnings());
    app::HangmanSession session = app::Dealer(app::resource_root(), history, app::system_now, call.seed)
                                      .deal_hangman(call.game, call.hangman);
    warn(session.lexicon().warnings());
    HangmanGame(call, session).play();
    if (call.json) {
        Console().say(hangman_json(session.game()));
    }
}

}  // namespace inkling::cli
