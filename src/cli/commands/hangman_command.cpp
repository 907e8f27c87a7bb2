#include <fmt/ranges.h>

#include "cli/commands/commands.h"
#include "cli/commands/game_talk.h"
#include "inkling/app/play/dealer.h"
#include "inkling/app/system/paths.h"
#include "inkling/app/wording/ending.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/result_text.h"
#include "inkling/cli/text/board_text.h"
#include "inkling/cli/text/gallows_text.h"
#include "inkling/cli/text/json_text.h"
#include "inkling/cli/text/pictures.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

using Awaited = app::HangmanSession::Stage;

constexpr std::chrono::milliseconds kComputersPause{600};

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
    const Lines missed = missed_letters(game);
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
    HangmanGame(const Invocation& call, app::HangmanSession& session, Stage& stage)
        : call_(&call), session_(&session), stage_(&stage) {}

    // True if the player wants another game. Returns early at the end of input.
    bool play() {
        if (!await_word()) {
            return false;
        }
        introduce();
        while (!game().over() && await_letter()) {
            const Clue& clue = game().view().clues.all().back();
            stage_->say(verdict(clue));
            show_state(is_miss(clue));
        }
        stage_->leave();
        if (!game().over()) {
            return false;
        }
        const app::Ending ending = app::ending_of(*session_);
        stage_->say(
            Lines{stage_->in_place() ? session_->verdict() : ending.heading, ending.words.front().spelling});
        return ask_for_sequel(*stage_, false) == Sequel::another_game;
    }

private:
    [[nodiscard]] const Hangman& game() const { return session_->game(); }

    void introduce() {
        const std::string title = tr_n(game().view().length, "Hangman: {count} letter",
                                       "Hangman: {count} letters", game().view().length);
        Lines heading{title};
        if (call_->game.show_answer) {
            heading.push_back(app::answer_line(game().secret()));
            stage_->narrate({heading.back()});
        }
        stage_->narrate({title});
        show_state(true);
        if (stage_->in_place()) {
            stage_->show([this, heading, keys = key_rows(session_->lexicon().language())](Room room) {
                return hangman_picture(heading, game(), keys, call_->style, room);
            });
        }
    }

    bool await_word() {
        while (session_->stage() == Awaited::keepers_word) {
            const auto line = stage_->ask_hidden(tr("Enter the secret word (hidden): "));
            if (!line) {
                return false;
            }
            if (const auto refusal = session_->offer_word(*line)) {
                stage_->say(printable(*refusal));
            }
        }
        return true;
    }

    bool await_letter() {
        if (session_->stage() == Awaited::computers_letter) {
            stage_->pause(kComputersPause);
            session_->play_computers_letter();
            stage_->say(tr("The guesser tries {letter}", letter_of(game().view().clues.all().back())));
            return true;
        }
        while (const auto line = stage_->ask(tr("Enter letter: "))) {
            if (stage_->at_terminal() && *line == "/help") {
                stage_->say(hangman_help(game().miss_limit()));
                continue;
            }
            const auto refusal = session_->offer_letter(*line);
            if (!refusal) {
                return true;
            }
            stage_->say(printable(*refusal));
        }
        return false;
    }

    void show_state(bool with_gallows) const {
        if (with_gallows && call_->style != Style::sentences) {
            stage_->narrate(gallows_text(game().misses(), game().miss_limit()));
        }
        stage_->narrate({state_line(game(), call_->style), ""});
    }

    const Invocation* call_;
    app::HangmanSession* session_;
    Stage* stage_;
};

}  // namespace

void run_hangman(const Invocation& call) {
    if (call.hangman.bad_misses) {
        warn(*call.hangman.bad_misses);
    }
    app::History history(call.data_dir);
    warn(history.take_warnings());
    app::Dealer dealer(app::resource_root(), history, app::system_now, call.seed);
    app::HangmanSession session = dealer.deal_hangman(call.game, call.hangman);
    warn(session.lexicon().warnings());
    Stage stage(call.style, call.json ? stderr : stdout);
    if (call.hangman.bad_misses) {
        stage.recall({*call.hangman.bad_misses});
    }
    stage.recall(session.lexicon().warnings());
    while (HangmanGame(call, session, stage).play()) {
        const app::HangmanChoices next = app::same_again(app::HangmanChoices{call.game, call.hangman});
        session = dealer.deal_hangman(next.words, next.players);
    }
    if (call.json) {
        Console().say(hangman_json(session.game()));
    }
}

}  // namespace inkling::cli
