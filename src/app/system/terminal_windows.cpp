#include <windows.h>

#include <atomic>

#include "app/system/handles_windows.h"
#include "inkling/app/system/streams.h"
#include "inkling/app/system/terminal.h"

namespace inkling::app {
namespace {

// The console's handlers can reach nothing but globals.
std::atomic<DWORD> modes_with_echo;
std::atomic<bool> interrupted;

// Returns false, so that Ctrl+C goes on to end the program.
BOOL WINAPI show_typing(DWORD /*event*/) {
    SetConsoleMode(handle_of(stdin), modes_with_echo);
    return FALSE;
}

BOOL WINAPI keep_interrupt(DWORD event) {
    if (event != CTRL_C_EVENT) {
        return FALSE;
    }
    interrupted = true;
    return TRUE;
}

}  // namespace

HiddenTyping::HiddenTyping() : hiding_(is_terminal(stdin)) {
    if (hiding_) {
        modes_with_echo = console_modes(stdin);
        SetConsoleCtrlHandler(show_typing, TRUE);
        SetConsoleMode(handle_of(stdin), modes_with_echo & ~ENABLE_ECHO_INPUT);
    }
}

HiddenTyping::~HiddenTyping() {
    if (!hiding_) {
        return;
    }
    show_typing(0);
    SetConsoleCtrlHandler(show_typing, FALSE);
    // The console has hidden the Enter too.
    if (std::FILE* screen = is_terminal(stderr) ? stderr : stdout; is_terminal(screen)) {
        write_to_stream(screen, "\n");
    }
}

InterruptCatcher::InterruptCatcher() {
    SetConsoleCtrlHandler(keep_interrupt, TRUE);
}

InterruptCatcher::~InterruptCatcher() {
    SetConsoleCtrlHandler(keep_interrupt, FALSE);
}

bool InterruptCatcher::take() {
    return interrupted.exchange(false);
}

}  // namespace inkling::app
