#include <windows.h>

#include "inkling/app/system/priority.h"

namespace inkling::app {

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

}  // namespace inkling::app
