#pragma once

#include <string>
#include <string_view>

// What word processors and web pages put for plain characters. Each result is `text` or lives in `storage`.
namespace inkling {

// With ASCII for spaces, commas, bullets and line breaks, and without invisible characters.
std::string_view plain_spacing(std::string_view text, std::string& storage);
// The same, and for quotes and dashes too.
std::string_view plain_punctuation(std::string_view text, std::string& storage);

}  // namespace inkling
