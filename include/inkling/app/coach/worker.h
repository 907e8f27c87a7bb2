#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace inkling::app {

// One background thread, started on first use, that runs only the latest job.
class Worker {
public:
    using Job = std::function<void(const std::stop_token&)>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { cancel(); }

    // Asks the running job to stop, without waiting for it, and queues this one in place of any other.
    void run(Job job);
    void cancel();

private:
    void serve(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Job queued_;
    std::stop_source stop_;
    std::jthread thread_;
};

}  // namespace inkling::app
