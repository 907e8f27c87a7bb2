#include "inkling/app/coach/worker.h"

#include <utility>

namespace inkling::app {

void Worker::run(Job job) {
    const std::scoped_lock lock(mutex_);
    std::exchange(stop_, {}).request_stop();
    queued_ = std::move(job);
    if (!thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    }
    wake_.notify_one();
}

void Worker::cancel() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    queued_ = nullptr;
}

void Worker::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return queued_ != nullptr; })) {
        const Job job = std::exchange(queued_, nullptr);
        const std::stop_token stop = stop_.get_token();
        lock.unlock();
        job(stop);
        lock.lock();
    }
}

}  // namespace inkling::app
