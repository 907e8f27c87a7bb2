#pragma once

#include "inkling/app/history/history.h"
#include "inkling/cli/commands/invocation.h"
#include "inkling/cli/terminal/console.h"
#include "inkling/core/base/error.h"

namespace inkling::cli {

// Does the work on the history, and passes on its warnings however that ends.
template <typename Work>
auto with_history(const Invocation& call, Work work) {
    app::History history(call.data_dir);
    try {
        auto result = work(history);
        history.require_readable();
        warn(history.take_warnings());
        return result;
    } catch (const Error&) {
        warn(history.take_warnings());
        throw;
    }
}

}  // namespace inkling::cli
