#pragma once

#include <string>
#include <string_view>

namespace inkling {

// Both are given what stands before a header on its line.

// The name before ": ", without the time that a chat puts beside it. Empty if there is none, or if the words
// there read as a remark.
std::string sender_in(std::string_view before);

// True if the result is being replied or reacted to.
bool opens_quotation(std::string_view before);

}  // namespace inkling
