#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "inkling/core/base/rng.h"

namespace inkling::test {

// Damages valid samples of a format at random, the same way for the same seed.
class Mutator {
public:
    Mutator(std::vector<std::string> samples, std::uint64_t seed)
        : samples_(std::move(samples)), rng_(seed) {}

    // A sample with one to four changes.
    std::string next() {
        std::string bytes = pick(samples_);
        for (size_t changes = 1 + rng_.below(4); changes > 0; --changes) {
            change(bytes);
        }
        return bytes;
    }

private:
    const std::string& pick(const std::vector<std::string>& texts) { return texts[rng_.below(texts.size())]; }

    std::string piece_of(const std::string& bytes) {
        const size_t start = rng_.below(bytes.size() + 1);
        return bytes.substr(start, 1 + rng_.below(24));
    }

    void change(std::string& bytes) {
        const size_t at = rng_.below(bytes.size() + 1);
        switch (rng_.below(8)) {
        case 0:
            bytes.replace(at, 1, 1, static_cast<char>(rng_.below(256)));
            break;
        case 1:
            bytes.erase(at, 1 + rng_.below(8));
            break;
        case 2:
            bytes.resize(at);
            break;
        case 3:
            bytes.insert(at, piece_of(pick(samples_)));
            break;
        case 4:
            bytes.replace(at, 1, pick(troublemakers_));
            break;
        case 5:
            // The next digit or letter keeps the syntax whole, so that the checks behind it are reached.
            bytes.replace(at, 1, 1, static_cast<char>(bytes[at] + 1));
            break;
        default:
            bytes.insert(at, pick(troublemakers_));
        }
    }

    std::vector<std::string> samples_;
    Rng rng_;
    // clang-format off
    std::vector<std::string> troublemakers_ = {
        "\"", "'", ",", ";", ":", "\t", " ", "\n", "\n\n", "\r", "#", "[", "]", "{", "}", "\\", "\\u0000", "\\ud800",
        "-1", "0", "1.", "1e999", "4294967296", "99999999999999999999", "null", "true", "word", "\x1b[2J",
        "\xFF\xFE", "\xEF\xBB\xBF", "\xC3", "\u0301", "\u00A0", "\u2028", "ß", "İ", "😀", std::string(1, '\0')};
    // clang-format on
};

}  // namespace inkling::test
