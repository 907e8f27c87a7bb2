#pragma once

#include <functional>
#include <memory>
#include <string>

#include "inkling/app/coach/advice.h"
#include "inkling/app/coach/worker.h"

namespace inkling::app {

// Runs searches in the background for a front end that must not wait. Only the latest request is answered.
class Coach {
public:
    // Runs a function on the front end's own thread, where every callback below is called.
    using Post = std::function<void(std::function<void()>)>;
    using OnError = std::function<void(const std::string&)>;
    // `last` is false while the search goes on.
    using OnHint = std::function<void(const Advice& advice, bool last)>;
    using OnReview = std::function<void(const Review&)>;

    Coach(Post post, OnError on_error) : post_(std::move(post)), on_error_(std::move(on_error)) {}

    // Reads the game's large lists ahead of need, unless that would displace a hint or a review.
    void prepare(const CoachedGame& game);
    void hint(const CoachedGame& game, const OnHint& on_hint);
    void review(const CoachedGame& game, const OnReview& on_review);
    void cancel();

private:
    // A search hands its answers to a Post that drops them if a later request has come.
    using Search = std::function<void(const std::stop_token&, const Post&)>;

    void start(const Search& search);

    Post post_;
    OnError on_error_;
    std::shared_ptr<int> ticket_;
    Worker worker_;
};

}  // namespace inkling::app
