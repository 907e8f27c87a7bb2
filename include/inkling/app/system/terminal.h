#pragma once

namespace inkling::app {

// While it lives, a terminal on standard input shows nothing that is typed. The echo comes back even if
// a signal ends the program. Only one may live at a time.
class HiddenTyping {
public:
    HiddenTyping();
    ~HiddenTyping();
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;

private:
    bool hiding_;
};

// While it lives, Ctrl+C does not end the program, but is kept for `take`. Only one may live at a time.
class InterruptCatcher {
public:
    InterruptCatcher();
    ~InterruptCatcher();
    InterruptCatcher(const InterruptCatcher&) = delete;
    InterruptCatcher& operator=(const InterruptCatcher&) = delete;

    // True once after each Ctrl+C. Any thread may ask.
    static bool take();
};

}  // namespace inkling::app
