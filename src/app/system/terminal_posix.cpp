#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <map>

#include "inkling/app/system/terminal.h"

namespace inkling::app {
namespace {

// A signal handler can reach nothing but a global.
termios usual_terminal;
std::atomic<bool> interrupted;
void (*usual_interrupt_handler)(int);

// What HiddenTyping puts back, by signal.
std::map<int, void (*)(int)> displaced_handlers;

void show_typing() {
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
}

void hide_typing(int /*signal*/ = 0) {
    termios hidden = usual_terminal;
    hidden.c_lflag = (hidden.c_lflag & ~ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
}

void show_typing_and_end(int signal) {
    show_typing();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

HiddenTyping::HiddenTyping() : hiding_(tcgetattr(STDIN_FILENO, &usual_terminal) == 0) {
    if (!hiding_) {
        return;
    }
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP}) {
        displaced_handlers[signal] = std::signal(signal, show_typing_and_end);
    }
    // The shell turns the echo on while Ctrl+Z holds the program.
    displaced_handlers[SIGCONT] = std::signal(SIGCONT, hide_typing);
    hide_typing();
}

HiddenTyping::~HiddenTyping() {
    if (!hiding_) {
        return;
    }
    show_typing();
    for (const auto& [signal, handler] : displaced_handlers) {
        std::signal(signal, handler);
    }
}

InterruptCatcher::InterruptCatcher() {
    usual_interrupt_handler = std::signal(SIGINT, [](int) { interrupted = true; });
}

InterruptCatcher::~InterruptCatcher() {
    std::signal(SIGINT, usual_interrupt_handler);
}

bool InterruptCatcher::take() {
    return interrupted.exchange(false);
}

}  // namespace inkling::app
