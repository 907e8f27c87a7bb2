#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

// Values from 0 to 31, one for each character of a code.
using Symbols = std::vector<std::uint8_t>;

constexpr int kSymbolBits = 5;
constexpr unsigned kSymbolMask = 31;

// The outside of a challenge code, which every version keeps: the version, a body, and a checksum of both.
struct CodeFrame {
    int version = 0;
    Symbols body;
};

std::string frame_text(const CodeFrame& frame);

// Every frame in the text whose checksum is right. One begins and ends at the edge of a word, and may have
// spaces within.
std::vector<CodeFrame> find_frames(std::string_view text);

}  // namespace inkling
