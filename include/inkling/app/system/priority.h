#pragma once

namespace inkling::app {

// From now on, the calling thread gives way to the others.
void lower_thread_priority();

}  // namespace inkling::app
