#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "inkling/app/coach/worker.h"
#include "inkling/app/play/session.h"
#include "inkling/solver/solver.h"

namespace inkling::app {

// The start of a game on these lists. Throws Error if they have no secret of the length.
solver::Position starting_position(const Lexicon& lexicon, const Rules& rules, Vocabulary vocabulary);

// How many of the list's words could still be the secret of a one-board game. When none can, it counts
// the accepted words, as hints then do.
int words_remaining(const Session& session);

// A one-board game as it stands, for a hint.
solver::Position current_position(const Session& session);

// A turn's first hint counts the words, and any later one suggests a guess.
enum class HintStep { count, guess };

// Each step is recorded in the game once a turn.
HintStep take_next_hint(Session& session);

// Runs searches in the background for a front end that must not wait. Only the latest request is answered.
class Coach {
public:
    // Runs a function on the front end's own thread, where every callback below is called.
    using Post = std::function<void(std::function<void()>)>;
    using OnError = std::function<void(const std::string&)>;
    // `last` is false while the search goes on.
    using OnHint = std::function<void(const solver::Hint& hint, bool last)>;
    using OnReview = std::function<void(const std::vector<solver::GuessReview>&)>;

    Coach(Post post, OnError on_error) : post_(std::move(post)), on_error_(std::move(on_error)) {}

    // Reads the game's large lists ahead of need.
    void prepare(const Session& session);
    void hint(const Session& session, const OnHint& on_hint);
    void review(const Session& session, const OnReview& on_review);
    void cancel();

private:
    // A search hands its answers to a Post that drops them if a later request has come.
    using Search = std::function<void(const solver::Position&, const std::stop_token&, const Post&)>;

    void start(const Session& session, const Clues& clues, const Search& search);

    Post post_;
    OnError on_error_;
    std::shared_ptr<int> ticket_;
    Worker worker_;
};

}  // namespace inkling::app
