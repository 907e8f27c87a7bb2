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
    ~Worker();

    // Asks the running job to stop, without waiting for it, and queues this one in place of any other.
    void run(Job job);
    void cancel();

private:
    void serve();

    std::mutex mutex_;
    // Never waited for with a stop token: on Windows, g++ 12 can then miss its wake-up (GCC bug 106183).
    std::condition_variable wake_;
    bool closing_ = false;
    Job queued_;
    std::stop_source stop_;
    std::jthread thread_;
};

}  // namespace inkling::app
