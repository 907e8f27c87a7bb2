#pragma once

#include <string>
#include <string_view>

namespace inkling::test {

// Turns the marks between braces into squares: "Wordle 5 1/6\n{GGGGG}".
inline std::string with_squares(std::string_view text) {
    std::string squares;
    bool in_grid = false;
    for (const char byte : text) {
        if (byte == '{' || byte == '}') {
            in_grid = byte == '{';
        } else if (in_grid && (byte == 'G' || byte == 'Y')) {
            squares += byte == 'G' ? "🟩" : "🟨";
        } else {
            squares += in_grid && byte == '-' ? "⬛" : std::string(1, byte);
        }
    }
    return squares;
}

}  // namespace inkling::test
