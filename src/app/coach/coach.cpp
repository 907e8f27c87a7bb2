#include "inkling/app/coach/coach.h"

#include <algorithm>

#include "inkling/core/base/error.h"

namespace inkling::app {
namespace {

constexpr std::chrono::milliseconds kHintTime{2000};
constexpr std::chrono::milliseconds kReviewTime{800};

// The list's words. A friend's secret need not be among them, so once none fits, any accepted word may be it.
std::vector<Word> suspects(const Lexicon& lexicon, const GameRecord& game, const Clues& clues) {
    const int length = game.rules.length;
    try {
        if (auto listed = lexicon.secrets(length, game.vocabulary); !clues.fitting(listed).empty()) {
            return listed;
        }
    } catch (const Error&) {
        // The list has no word of this length.
    }
    std::vector<Word> words = lexicon.accepted(length);
    if (std::find(words.begin(), words.end(), game.secrets.front()) == words.end()) {
        words.push_back(game.secrets.front());
    }
    return words;
}

solver::Position position_after(const Lexicon& lexicon, const GameRecord& game, const Clues& clues) {
    return {.secrets = suspects(lexicon, game, clues),
            .guesses = lexicon.accepted(game.rules.length),
            .difficulty = game.rules.difficulty,
            .turns = game.rules.turns,
            .clues = clues,
            .any_guess = game.rules.any_guess};
}

}  // namespace

solver::Position starting_position(const Lexicon& lexicon, const Rules& rules, Vocabulary vocabulary) {
    return {.secrets = lexicon.secrets(rules.length, vocabulary),
            .guesses = lexicon.accepted(rules.length),
            .difficulty = rules.difficulty,
            .turns = rules.turns,
            .any_guess = rules.any_guess};
}

int words_remaining(const Session& session) {
    const Clues& clues = session.round().boards().front().clues;
    return static_cast<int>(clues.fitting(suspects(session.lexicon(), session.record(), clues)).size());
}

solver::Position current_position(const Session& session) {
    return position_after(session.lexicon(), session.record(), session.round().boards().front().clues);
}

HintStep take_next_hint(Session& session) {
    const std::vector<Move>& moves = session.record().moves;
    const auto is_hint = [](const Move& move) { return move.kind == Move::Kind::hint; };
    const auto taken = std::find_if_not(moves.rbegin(), moves.rend(), is_hint) - moves.rbegin();
    if (taken < 2) {
        session.take_hint();
    }
    return taken == 0 ? HintStep::count : HintStep::guess;
}

void Coach::prepare(const Session& session) {
    cancel();
    worker_.run(
        [lexicon = session.shared_lexicon(), length = session.record().rules.length](const std::stop_token&) {
            try {
                lexicon->preload(length);
            } catch (const std::exception&) {
                // The first guess reads the list again, and reports the fault where the player can see it.
            }
        });
}

void Coach::hint(const Session& session, const OnHint& on_hint) {
    const Clues& clues = session.round().boards().front().clues;
    start(session, clues,
          [=](const solver::Position& position, const std::stop_token& stop, const Post& answer) {
              const auto report = [&](const solver::Hint& found, bool last) {
                  answer([=] { on_hint(found, last); });
              };
              report(solver::hint(position, {.time = kHintTime, .stop = stop},
                                  [&](const solver::Hint& found) { report(found, false); }),
                     true);
          });
}

void Coach::review(const Session& session, const OnReview& on_review) {
    const Word secret = session.record().secrets.front();
    const std::vector<Word> guesses = session.round().guesses();
    start(
        session, {}, [=](const solver::Position& position, const std::stop_token& stop, const Post& answer) {
            const auto rows = solver::review(position, secret, guesses, {.time = kReviewTime, .stop = stop});
            answer([=] { on_review(rows); });
        });
}

void Coach::cancel() {
    ticket_.reset();
    worker_.cancel();
}

void Coach::start(const Session& session, const Clues& clues, const Search& search) {
    ticket_ = std::make_shared<int>();
    const Post answer = [post = post_,
                         ticket = std::weak_ptr(ticket_)](const std::function<void()>& deliver) {
        post([=] {
            if (!ticket.expired()) {
                deliver();
            }
        });
    };
    worker_.run([=, on_error = on_error_, lexicon = session.shared_lexicon(),
                 game = session.record()](const std::stop_token& stop) {
        try {
            search(position_after(*lexicon, game, clues), stop, answer);
        } catch (const std::exception& error) {
            answer([on_error, cause = std::string(error.what())] { on_error(cause); });
        }
    });
}

}  // namespace inkling::app
