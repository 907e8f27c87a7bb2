#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <map>
#include <memory>

// After <cstdio>, which they need.
#include <readline/history.h>
#include <readline/readline.h>

#include "inkling/app/system/live_terminal.h"
#include "inkling/app/system/streams.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

// Signal handlers and readline's callbacks can reach nothing but globals.
termios modes_found;
std::atomic<bool> on_full_screen;
std::array<int, 2> redraw_pipe;
std::map<int, void (*)(int)> handlers_found;
bool editing;
std::optional<std::string> edited_line;

// A terminal that has gone is noticed by the next read.
void send_bytes(int descriptor, std::string_view bytes) {
    [[maybe_unused]] const auto sent = ::write(descriptor, bytes.data(), bytes.size());
}

void ask_for_redraw(int /*signal*/ = 0) {
    const int cause = errno;
    send_bytes(redraw_pipe[1], "!");
    errno = cause;
}

void give_terminal_back() {
    LiveTerminal::use_full_screen(false);
    // A job in the background would be stopped for it.
    if (const pid_t owner = tcgetpgrp(STDIN_FILENO); owner < 0 || owner == getpgrp()) {
        tcsetattr(STDIN_FILENO, TCSANOW, &modes_found);
    }
}

void give_back_and_end(int signal) {
    give_terminal_back();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void give_back_and_suspend(int signal) {
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    give_terminal_back();
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, signal);
    std::signal(signal, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &held, nullptr);
    std::raise(signal);
    std::signal(signal, give_back_and_suspend);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    ask_for_redraw();
}

void handle_unless_ignored(int signal, void (*handler)(int)) {
    handlers_found[signal] = std::signal(signal, handler);
    if (handlers_found[signal] == SIG_IGN) {
        std::signal(signal, SIG_IGN);
    }
}

void set_up_readline() {
    // The program speaks UTF-8 whatever the locale, and readline takes its encoding from the environment.
    setenv("LC_ALL", "C.UTF-8", 1);
    std::setlocale(LC_CTYPE, "C.UTF-8");
    rl_readline_name = "inkling";
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_change_environment = 0;
    rl_initialize();
    // Pasted lines are so many guesses, and Tab has no file names to offer.
    rl_variable_bind("enable-bracketed-paste", "off");
    rl_unbind_key('\t');
    rl_bind_key('\f', [](int, int) {
        ask_for_redraw();
        return 0;
    });
}

void take_edited_line(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owned(text, std::free);
    edited_line = text != nullptr ? std::optional<std::string>(text) : std::nullopt;
    if (text != nullptr && *text != '\0') {
        add_history(text);
    }
    editing = false;
    rl_callback_handler_remove();
}

bool take_redraw_request() {
    std::array<char, 256> requests{};
    return ::read(redraw_pipe[0], requests.data(), requests.size()) > 0;
}

}  // namespace

bool LiveTerminal::available() {
    const char* kind = std::getenv("TERM");
    return is_terminal(stdin) && is_terminal(stdout) && kind != nullptr && *kind != '\0' &&
           std::string_view(kind) != "dumb";
}

LiveTerminal::LiveTerminal() {
    if (tcgetattr(STDIN_FILENO, &modes_found) != 0 || pipe(redraw_pipe.data()) != 0) {
        throw Error(tr("standard input: {cause}", std::strerror(errno)));
    }
    for (const int end : redraw_pipe) {
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    set_up_readline();
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP}) {
        handle_unless_ignored(signal, give_back_and_end);
    }
    handle_unless_ignored(SIGTSTP, give_back_and_suspend);
    handle_unless_ignored(SIGWINCH, ask_for_redraw);
}

LiveTerminal::~LiveTerminal() {
    if (editing) {
        take_edited_line(nullptr);
    }
    give_terminal_back();
    for (const auto& [signal, handler] : handlers_found) {
        std::signal(signal, handler);
    }
    for (const int end : redraw_pipe) {
        close(end);
    }
}

TerminalSize LiveTerminal::size() {
    winsize window{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    // A serial line does not know.
    return {window.ws_col > 0 ? window.ws_col : 80, window.ws_row > 0 ? window.ws_row : 24};
}

int LiveTerminal::columns_of(char32_t character) {
    return std::abs(wcwidth(static_cast<wchar_t>(character)));
}

void LiveTerminal::use_full_screen(bool wanted) {
    if (on_full_screen.exchange(wanted) != wanted) {
        send_bytes(STDOUT_FILENO, wanted ? "\x1b[?1049h" : "\x1b[0m\x1b[?1049l");
    }
}

std::optional<std::string> LiveTerminal::edit_line(const std::string& prompt,
                                                   const std::function<void()>& redraw) {
    editing = true;
    rl_reset_screen_size();
    rl_callback_handler_install(prompt.c_str(), take_edited_line);
    while (editing) {
        std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {redraw_pipe[0], POLLIN, 0}}};
        const int ready = poll(sources.data(), sources.size(), -1);
        if (take_redraw_request()) {
            redraw();
            send_bytes(STDOUT_FILENO, "\r\x1b[K");
            rl_reset_screen_size();
            rl_forced_update_display();
        } else if (ready > 0) {
            rl_callback_read_char();
        }
    }
    return edited_line;
}

}  // namespace inkling::app
