#include "inkling/app/coach/worker.h"

#include <utility>

namespace inkling::app {

Worker::~Worker() {
    cancel();
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    wake_.notify_one();
}

void Worker::run(Job job) {
    const std::scoped_lock lock(mutex_);
    std::exchange(stop_, {}).request_stop();
    queued_ = std::move(job);
    if (!thread_.joinable()) {
        thread_ = std::jthread([this] { serve(); });
    }
    wake_.notify_one();
}

void Worker::cancel() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    queued_ = nullptr;
}

void Worker::serve() {
    std::unique_lock lock(mutex_);
    for (;;) {
        wake_.wait(lock, [this] { return closing_ || queued_ != nullptr; });
        if (closing_) {
            return;
        }
        const Job job = std::exchange(queued_, nullptr);
        const std::stop_token stop = stop_.get_token();
        lock.unlock();
        job(stop);
        lock.lock();
    }
}

}  // namespace inkling::app
