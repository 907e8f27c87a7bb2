#include "solver/table/budget.h"

#include <algorithm>
#include <thread>

namespace inkling::solver {
namespace {

// Each thread has working memory of its own, which must stay small beside the limit.
constexpr int kMostThreads = 64;

int thread_count(int wanted) {
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    return std::clamp(wanted > 0 ? wanted : cores, 1, kMostThreads);
}

}  // namespace

// Three eighths of the memory are left for the word lists, the strategies and the threads.
Budget::Budget(const Limits& limits)
    : time_(limits.time),
      stop_(limits.stop),
      threads_(thread_count(limits.threads)),
      cache_bytes_(limits.memory_bytes / 4),
      table_bytes_(limits.memory_bytes / 8 * 3) {}

void Budget::check() const {
    if (stop_.stop_requested() || (time_ && std::chrono::steady_clock::now() - start_ >= *time_)) {
        throw Stopped();
    }
}

Budget::Lease::Lease(Budget& budget, size_t bytes) : budget_(budget), bytes_(bytes) {
    // No table may take more than two thirds, so that there is room for those of its parts.
    if (budget_.leased_.fetch_add(bytes) + bytes > budget_.table_bytes_ ||
        bytes > budget_.table_bytes_ / 3 * 2) {
        budget_.leased_ -= bytes;
        bytes_ = 0;
    }
}

}  // namespace inkling::solver
