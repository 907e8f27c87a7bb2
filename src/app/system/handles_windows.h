#pragma once

#include <io.h>
#include <windows.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace inkling::app {

inline HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));  // NOLINT(performance-no-int-to-ptr)
}

inline std::error_code last_windows_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

// Takes the result of a call to Windows, and sets errno if it failed.
inline bool succeeded(bool result) {
    if (!result) {
        const std::error_condition cause = last_windows_error().default_error_condition();
        errno = cause.category() == std::generic_category() ? cause.value() : EIO;
    }
    return result;
}

// The modes of the console behind a stream; none if there is no console.
inline DWORD console_modes(std::FILE* stream) {
    DWORD modes = 0;
    GetConsoleMode(handle_of(stream), &modes);
    return modes;
}

}  // namespace inkling::app
