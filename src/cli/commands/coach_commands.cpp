#include <fmt/format.h>

#include "cli/commands/commands.h"
#include "inkling/app/coach/coach.h"
#include "inkling/app/play/dealer.h"
#include "inkling/app/system/paths.h"
#include "inkling/app/wording/messages.h"
#include "inkling/cli/terminal/output_file.h"
#include "inkling/cli/terminal/search_watch.h"
#include "inkling/cli/text/coach_text.h"
#include "inkling/cli/text/json_text.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

// Leaves room for reading the lists within a second.
constexpr double kReviewSeconds = 0.7;

// The lists and rules that a command line gives the coach.
class CoachRequest {
public:
    explicit CoachRequest(const app::GameRequest& request)
        : rules_(request.rules()),
          vocabulary_(request.vocabulary.value_or(app::Vocabulary::standard)),
          lexicon_(app::resource_root(), request.sources()) {
        warn(lexicon_.warnings());
        if (request.secrets.size() > 1) {
            throw UsageError(tr("--secret: the coach reviews one board, so give one word"));
        }
        if (!request.secrets.empty()) {
            std::tie(rules_, secrets_) = app::read_secrets(request, lexicon_.alphabet(), "--secret");
        }
    }

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Word& secret() const { return secrets_.front(); }
    [[nodiscard]] solver::Position start() const {
        return app::starting_position(lexicon_, rules_, vocabulary_);
    }

    [[nodiscard]] Word read_word(std::string_view text, std::string_view what) const {
        const Word word = app::read_secret(text, lexicon_.alphabet(), what);
        if (word.size() != rules_.length) {
            throw UsageError(fmt::format("{}: {}", what, wrong_length(word)));
        }
        return word;
    }

    // A word that the game would accept.
    [[nodiscard]] Word read_guess(std::string_view text, std::string_view what) const {
        const Word word = read_word(text, what);
        if (!rules_.any_guess && !lexicon_.accepts(word) && secrets_ != std::vector{word}) {
            throw Error(tr("{argument}: {word}: {refusal} (see --any-guess)", what, word.text(),
                           app::refusal_text({Refusal::Reason::not_a_word})));
        }
        return word;
    }

private:
    // A secret sets the length by itself.
    [[nodiscard]] std::string wrong_length(const Word& word) const {
        if (secrets_.empty()) {
            return tr_n(word.size(), "{word} has {count} letter, but the length is {length} (see --length)",
                        "{word} has {count} letters, but the length is {length} (see --length)", word.text(),
                        word.size(), rules_.length);
        }
        return tr_n(word.size(), "{word} has {count} letter, but the length is {length}",
                    "{word} has {count} letters, but the length is {length}", word.text(), word.size(),
                    rules_.length);
    }

    Rules rules_;
    app::Vocabulary vocabulary_;
    app::Lexicon lexicon_;
    std::vector<Word> secrets_;
};

Clue read_clue(std::string_view text, const CoachRequest& asked) {
    const size_t colon = text.find(':');
    const auto marks =
        colon == std::string_view::npos ? std::nullopt : Pattern::parse(trimmed(text.substr(colon + 1)));
    if (!marks) {
        throw UsageError(
            tr("\"{text}\" is not GUESS:MARKS, with the marks G, Y and - as in SABRE:YG--G", excerpt(text)));
    }
    const Word guess = asked.read_word(text.substr(0, colon), excerpt(text));
    if (marks->size() != guess.size()) {
        throw UsageError(tr_n(guess.size(), "{clue}: {count} letter needs {count} mark, not {marks}",
                              "{clue}: {count} letters need {count} marks, not {marks}", excerpt(text),
                              guess.size(), marks->size()));
    }
    return {guess, *marks};
}

// Refuses a game that could not have been played under the rules.
std::vector<Word> read_game(const Lines& guesses, const CoachRequest& asked) {
    Round round(asked.rules(), std::vector{asked.secret()});
    for (const std::string& text : guesses) {
        const Word guess = asked.read_guess(text, "review");
        if (round.over()) {
            throw UsageError(round.outcome() == Outcome::won
                                 ? tr("review: {guess} comes after the winning guess", guess.text())
                                 : tr_n(round.rules().turns,
                                        "review: {guess} comes after the last of {count} turns (see --turns)",
                                        "review: {guess} comes after the last of {count} turns (see --turns)",
                                        guess.text(), round.rules().turns));
        }
        if (const auto refusal = round.check(guess)) {
            throw Error(fmt::format("review: {}: {}", guess.text(), app::refusal_text(*refusal)));
        }
        round.play({Move::Kind::guess, guess});
    }
    return round.guesses();
}

solver::Hint search_hint(const Invocation& call, const CoachRequest& asked) {
    Clues clues;
    for (const std::string& text : call.words) {
        clues.add(read_clue(text, asked));
    }
    SearchWatch watch(call);
    solver::Position position = asked.start();
    position.clues = clues;
    return solver::hint(position, watch.limits(kHintSeconds), [&](const solver::Hint& better) {
        watch.report(tr("best so far {word}", printable(better.best.text())));
    });
}

std::vector<solver::GuessReview> search_review(const Invocation& call, const CoachRequest& asked) {
    const std::vector<Word> guesses = read_game(call.words, asked);
    const SearchWatch watch(call);
    return solver::review(asked.start(), asked.secret(), guesses, watch.limits(kReviewSeconds));
}

solver::Solution search_solution(const Invocation& call, const solver::Position& start,
                                 const std::optional<Word>& opener) {
    SearchWatch watch(call);
    return solver::solve(start, opener, watch.limits(std::nullopt), [&](const solver::Progress& progress) {
        const std::string percent = app::fixed(100 * progress.done, 1);
        // TRANSLATORS: The progress of a search. The total is of the guesses over all secrets.
        watch.report(progress.best.empty()
                         ? fmt::format("{}%", percent)
                         : tr("{percent}%, best so far {word} with {total}", percent,
                              printable(progress.best.text()), app::grouped(progress.total)));
    });
}

std::string tree_text(const solver::Solution& solution) {
    std::string text;
    for (const std::vector<Word>& guesses : solution.tree) {
        text += spaced(guesses) + "\n";
    }
    return text;
}

}  // namespace

void run_hint(const Invocation& call) {
    const CoachRequest asked(call.game);
    const solver::Hint hint = search_hint(call, asked);
    Console().say(call.json ? Lines{hint_json(hint)} : hint_text(hint));
}

void run_review(const Invocation& call) {
    if (call.game.secrets.empty()) {
        throw UsageError(tr("review needs the game's secret: give --secret WORD"));
    }
    const CoachRequest asked(call.game);
    const std::vector<solver::GuessReview> rows = search_review(call, asked);
    Console().say(call.json ? Lines{review_json(rows)} : review_text(rows, call.style));
}

void run_solve(const Invocation& call) {
    const CoachRequest asked(call.game);
    const auto opener =
        call.opener ? std::optional(asked.read_guess(*call.opener, "--opener")) : std::nullopt;
    const solver::Position start = asked.start();
    std::optional<OutputFile> tree;
    if (!call.file.empty()) {
        tree.emplace(call.file, call.data_dir);
    }
    const solver::Solution solution = search_solution(call, start, opener);
    if (tree) {
        tree->write(tree_text(solution));
    }
    Console().say(call.json ? Lines{solution_json(solution)} : solution_text(solution, asked.rules().turns));
    if (tree) {
        tree->check();
    }
}

}  // namespace inkling::cli
