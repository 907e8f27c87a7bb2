#include <utf8proc.h>
#include <windows.h>

#include <atomic>

#include "app/system/handles_windows.h"
#include "inkling/app/system/live_terminal.h"
#include "inkling/app/system/streams.h"

// The console itself edits a line, and remembers the earlier ones.
namespace inkling::app {
namespace {

// The console's handlers can reach nothing but globals.
std::atomic<DWORD> modes_found;
std::atomic<bool> on_full_screen;

// Returns false, so that Ctrl+C, or closing the console, goes on to end the program.
BOOL WINAPI give_terminal_back(DWORD /*event*/) {
    LiveTerminal::use_full_screen(false);
    SetConsoleMode(handle_of(stdin), modes_found);
    return FALSE;
}

enum class Request { type, redraw, end };

// What comes before the console is given the line to edit, since it then reports nothing until Enter.
Request wait_for_request() {
    constexpr wchar_t kControlD = 4;
    HANDLE input = handle_of(stdin);
    for (;;) {
        INPUT_RECORD record{};
        DWORD count = 0;
        if (WaitForSingleObject(input, INFINITE) != WAIT_OBJECT_0 ||
            PeekConsoleInputW(input, &record, 1, &count) == 0) {
            return Request::end;
        }
        const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
        const bool pressed = record.EventType == KEY_EVENT && key.bKeyDown != 0;
        const wchar_t character = pressed ? key.uChar.UnicodeChar : L'\0';
        if ((character != L'\0' && character != kControlD && character != L'\f') ||
            (pressed && (key.wVirtualKeyCode == VK_UP || key.wVirtualKeyCode == VK_MENU))) {
            return Request::type;
        }
        if (count > 0) {
            ReadConsoleInputW(input, &record, 1, &count);
        }
        if (character == kControlD) {
            return Request::end;
        }
        if (character == L'\f' || record.EventType == WINDOW_BUFFER_SIZE_EVENT) {
            return Request::redraw;
        }
    }
}

}  // namespace

bool LiveTerminal::available() {
    return is_terminal(stdin) && (console_modes(stdout) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

LiveTerminal::LiveTerminal() {
    modes_found = console_modes(stdin);
    SetConsoleCtrlHandler(give_terminal_back, TRUE);
    SetConsoleMode(handle_of(stdin), (modes_found & ~ENABLE_VIRTUAL_TERMINAL_INPUT) | ENABLE_PROCESSED_INPUT |
                                         ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_WINDOW_INPUT);
}

LiveTerminal::~LiveTerminal() {
    give_terminal_back(0);
    SetConsoleCtrlHandler(give_terminal_back, FALSE);
}

TerminalSize LiveTerminal::size() {
    CONSOLE_SCREEN_BUFFER_INFO screen{.srWindow = {.Right = 79, .Bottom = 23}};
    GetConsoleScreenBufferInfo(handle_of(stdout), &screen);
    const SMALL_RECT& window = screen.srWindow;
    return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

int LiveTerminal::columns_of(char32_t character) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

void LiveTerminal::use_full_screen(bool wanted) {
    if (on_full_screen.exchange(wanted) != wanted) {
        write_to_stream(stdout, wanted ? "\x1b[?1049h" : "\x1b[0m\x1b[?1049l");
    }
}

std::optional<std::string> LiveTerminal::edit_line(const std::string& prompt,
                                                   const std::function<void()>& redraw) {
    write_to_stream(stdout, prompt);
    Request request = wait_for_request();
    for (; request == Request::redraw; request = wait_for_request()) {
        redraw();
        write_to_stream(stdout, "\r\x1b[K" + prompt);
    }
    if (request == Request::end) {
        return std::nullopt;
    }
    std::string line;
    for (int byte = read_input_byte(); byte != '\n'; byte = read_input_byte()) {
        if (byte == EOF) {
            return std::nullopt;
        }
        line += static_cast<char>(byte);
    }
    return line;
}

}  // namespace inkling::app
