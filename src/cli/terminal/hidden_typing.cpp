#include "cli/terminal/hidden_typing.h"

#include <termios.h>
#include <unistd.h>

namespace inkling::cli {
namespace {

// A signal handler can reach nothing but a global.
termios usual_terminal;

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

HiddenTyping::HiddenTyping() {
    if (tcgetattr(STDIN_FILENO, &usual_terminal) != 0) {
        return;
    }
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP}) {
        handlers_.emplace_back(signal, show_typing_and_end);
    }
    // The shell turns the echo on while Ctrl+Z holds the program.
    handlers_.emplace_back(SIGCONT, hide_typing);
    hide_typing();
}

HiddenTyping::~HiddenTyping() {
    if (!handlers_.empty()) {
        show_typing();
    }
}

}  // namespace inkling::cli
