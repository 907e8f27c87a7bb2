#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

#include "cli/commands/commands.h"
#include "cli/commands/game_hints.h"
#include "cli/commands/game_talk.h"
#include "inkling/app/options/options.h"
#include "inkling/app/play/dealer.h"
#include "inkling/app/system/paths.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/result_text.h"
#include "inkling/app/wording/titles.h"
#include "inkling/cli/terminal/output_file.h"
#include "inkling/cli/text/board_text.h"
#include "inkling/cli/text/ending_text.h"
#include "inkling/cli/text/pictures.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/solver/solver.h"

namespace inkling::cli {
namespace {

std::string other_rules_note(const Rules& rules) {
    const std::string turns = tr_n(rules.turns, "{count} guess", "{count} guesses", rules.turns);
    // TRANSLATORS: the difficulty is spelt as on the command line: normal, hard or ultra.
    Lines parts = {tr("{difficulty} mode", app::name_of(rules.difficulty)), turns};
    if (rules.any_guess) {
        parts.push_back(tr("any guess"));
    }
    return tr("this puzzle keeps the rules that it began with: {rules}",
              fmt::to_string(fmt::join(parts, ", ")));
}

// One word game, from its title to its result text and its review.
class WordGame {
public:
    // `saved_rows` may be null.
    WordGame(const Invocation& call, app::History& history, app::Session& session, Stage& stage,
             OutputFile* saved_rows)
        : call_(&call), history_(&history), session_(&session), stage_(&stage), saved_rows_(saved_rows) {}

    // True if the player wants another game.
    bool play() {
        introduce();
        while (!round().over() && take_turn()) {
        }
        stage_->leave();
        if (round().over()) {
            stage_->say(ending_text(*session_, *history_, call_->style, stage_->in_place()));
            warn(history_->take_warnings());
        } else if (is_terminal(stdin) && !game().moves.empty() && history_->saving()) {
            stage_->say(game().number ? tr("Your game is kept. The same command resumes it.")
                                      : tr("Your game is kept. Go on with --resume."));
        }
        if (saved_rows_ != nullptr) {
            saved_rows_->check();
        }
        return round().over() && offer_sequel();
    }

private:
    void show_picture() {
        Lines heading = answers();
        heading.insert(heading.begin(), title());
        stage_->show([this, heading, keys = key_rows(session_->lexicon().language())](Room room) {
            return game_picture(heading, round(), keys, call_->style, room);
        });
    }

    [[nodiscard]] const Round& round() const { return session_->round(); }
    [[nodiscard]] const app::GameRecord& game() const { return session_->record(); }
    [[nodiscard]] std::string title() const {
        return app::title_line(game(), app::local_date(app::system_now()));
    }

    [[nodiscard]] Lines answers() const {
        Lines lines;
        if (call_->game.show_answer) {
            std::ranges::transform(game().secrets, std::back_inserter(lines), app::answer_line);
        }
        return lines;
    }

    void introduce() {
        stage_->narrate(answers());
        stage_->narrate({title()});
        if (stage_->in_place()) {
            show_picture();
            stage_->say(round().over() ? tr("You have finished this one.")
                                       : tr("Type a word and press Enter. /help explains the rest."));
        } else if (round().over()) {
            stage_->say(tr("You have finished this one. For another game, add --practice."));
        } else if (is_terminal(stdin)) {
            stage_->say(tr("Type a word, or /hint, /letter, /meaning, /known or /giveup. Ctrl+D leaves."));
        }
        for (int turn = 0; turn < round().turns_used(); ++turn) {
            if (call_->style == Style::sentences) {
                stage_->say(
                    tr("Guess {number} was {word}", turn + 1, printable(round().guesses()[turn].text())));
            }
            show_turn(turn);
        }
        show_letters_left();
    }

    // False at the end of input.
    bool take_turn() {
        const auto line = stage_->ask(
            tr("Enter guess ({number}/{turns}): ", round().turns_used() + 1, round().rules().turns));
        if (!line) {
            return false;
        }
        if (const auto hint = answer_hint(*line, *session_, *call_,
                                          [this](const std::string& fault) { stage_->warn({fault}); })) {
            stage_->say(*hint);
        } else if (*line == "/known") {
            tell_what_is_known();
        } else if (*line == "/giveup") {
            session_->give_up();
        } else if (stage_->in_place() ? line->starts_with('/') : stage_->at_terminal() && *line == "/help") {
            stage_->say(word_game_help(*stage_, call_->style));
        } else if (const auto refusal = session_->guess(*line)) {
            refuse(*line, *refusal);
        } else {
            show_turn(round().turns_used() - 1);
            show_letters_left();
        }
        stage_->warn(history_->take_warnings());
        return true;
    }

    // A redrawn screen no longer shows what was typed.
    void refuse(const std::string& line, const Refusal& refusal) {
        const std::string reason = printable(app::refusal_text(refusal));
        stage_->say(stage_->in_place() && !line.empty() ? fmt::format("{}: {}", excerpt(line), reason)
                                                        : reason);
    }

    void show_turn(int turn) {
        if (saved_rows_ != nullptr) {
            saved_rows_->write(saved_row(round(), turn) + "\n");
        }
        stage_->narrate(turn_text(round(), turn, call_->style));
    }

    void show_letters_left() const {
        if (call_->style == Style::colour && round().turns_used() > 0 && !round().over()) {
            stage_->narrate({letters_left(round(), session_->lexicon().alphabet())});
        }
    }

    void tell_what_is_known() const {
        for (const auto& [number, solved, facts] :
             app::what_i_know(round(), session_->lexicon().alphabet())) {
            const std::string text = printable(fmt::to_string(fmt::join(facts, " ")));
            if (!solved) {
                stage_->say(round().boards().size() > 1 ? app::on_board(number, text) : text);
            }
        }
    }

    [[nodiscard]] bool offer_sequel() const {
        Sequel sequel = ask_for_sequel(*stage_, session_->can_review());
        if (sequel == Sequel::review) {
            stage_->say("");
            stage_->say(review_of(*session_, *call_));
            sequel = ask_for_sequel(*stage_, false);
        }
        return sequel == Sequel::another_game;
    }

    const Invocation* call_;
    app::History* history_;
    app::Session* session_;
    Stage* stage_;
    OutputFile* saved_rows_;
};

app::GameRequest requested_game(const Invocation& call) {
    app::GameRequest request = call.game;
    if (!call.words.empty()) {
        app::choose_puzzle(request, tr("the puzzle number"), call.words.front());
    }
    app::check_challenge_options(request);
    if (call.resume && request != app::GameRequest()) {
        throw UsageError(tr(
            "--resume keeps the game's own words and rules, so it cannot go with options that choose them"));
    }
    return request;
}

app::GameRecord last_unfinished(app::History& history) {
    const auto game = history.unfinished_since(app::Instant::min());
    if (!game) {
        warn(history.take_warnings());
        throw Error(tr("--resume: the history has no unfinished game"));
    }
    return *game;
}

}  // namespace

void run_game(const Invocation& call) {
    const app::GameRequest request = requested_game(call);
    const Rules asked_for = request.rules();
    app::History history(call.data_dir);
    const Lines history_warnings = history.take_warnings();
    warn(history_warnings);
    if (call.resume && resume_lesson(call, history)) {
        return;
    }
    app::Dealer dealer(app::resource_root(), history, app::system_now, call.seed);
    app::Session session = call.resume ? dealer.resume(last_unfinished(history)) : dealer.deal(request);
    Lines warnings = history.take_warnings();
    std::ranges::copy(session.lexicon().warnings(), std::back_inserter(warnings));
    if (!call.resume && session.record().number && !session.round().over() &&
        session.record().rules != asked_for) {
        warnings.push_back(other_rules_note(session.record().rules));
    }
    warn(warnings);
    std::optional<OutputFile> saved_rows;
    if (!call.file.empty()) {
        saved_rows.emplace(call.file, call.data_dir);
        saved_rows->write("");
    }
    Stage stage(call.style);
    stage.recall(history_warnings);
    stage.recall(warnings);
    while (WordGame(call, history, session, stage, saved_rows ? &*saved_rows : nullptr).play()) {
        session = dealer.deal(session.next_request(call.game.show_answer));
    }
}

}  // namespace inkling::cli
