#pragma once

#include <string>
#include <string_view>

namespace inkling {

// Bytes that are not UTF-8 become U+FFFD.
std::u32string from_utf8(std::string_view text);
std::string to_utf8(std::u32string_view text);
std::string to_utf8(char32_t character);

// Unicode normal form C, in which an accent and its letter are one character.
std::u32string composed(std::string_view text);

// True for a letter of any script.
bool is_letter(char32_t character);

std::string_view trimmed(std::string_view text);

// Makes foreign text safe on one line of a terminal or label: control characters become U+FFFD.
std::string printable(std::string_view text);

// `printable`, cut to a length that suits a message.
std::string excerpt(std::string_view text);

}  // namespace inkling
