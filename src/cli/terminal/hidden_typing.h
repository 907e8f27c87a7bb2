#pragma once

#include <list>

#include "inkling/cli/terminal/signal_handler.h"

namespace inkling::cli {

// While it lives, a terminal on standard input shows nothing that is typed. The echo comes back even if
// a signal ends the program. Only one may live at a time.
class HiddenTyping {
public:
    HiddenTyping();
    ~HiddenTyping();
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;

private:
    std::list<SignalHandler> handlers_;
};

}  // namespace inkling::cli
