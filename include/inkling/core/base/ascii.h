#pragma once

namespace inkling {

// For the names and markers of file formats, which no language or locale changes.

constexpr bool is_ascii_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

constexpr bool is_ascii_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr char ascii_lower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

}  // namespace inkling
