#include <sys/resource.h>
#include <unistd.h>

#include "inkling/app/system/priority.h"

namespace inkling::app {

void lower_thread_priority() {
    // Not the lowest, at which a busy machine would starve a thread that others have to wait for.
    constexpr int kNiceness = 5;
    setpriority(PRIO_PROCESS, gettid(), kNiceness);
}

}  // namespace inkling::app
