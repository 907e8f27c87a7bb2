#pragma once

#include <cstddef>
#include <functional>

namespace inkling::solver {

// Runs task(index, worker) for each index below `count`, begun in rising order, on the caller's thread
// (worker 0) and up to `threads` - 1 more. After an exception no task begins, and it is thrown from here.
void run_in_parallel(size_t count, int threads, const std::function<void(size_t, int)>& task);

}  // namespace inkling::solver
