#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "inkling/core/rules/word.h"

namespace inkling {

// In order of worth, so the best mark of a letter is the greatest.
enum class Colour : std::uint8_t { absent, present, correct };

// The marks of one guess, kept as a base-3 number whose first digit is the first letter's.
// Patterns therefore sort from the left with absent < present < correct.
class Pattern {
public:
    Pattern() = default;
    Pattern(int code, int size)
        : code_(static_cast<std::uint32_t>(code)), size_(static_cast<std::uint8_t>(size)) {}

    // Reads "YG--G" in either case, with b, x, . or _ also for absent, or the squares of a shared result.
    static std::optional<Pattern> parse(std::string_view text);

    void push_back(Colour colour);

    [[nodiscard]] int code() const { return static_cast<int>(code_); }
    [[nodiscard]] int size() const { return size_; }
    Colour operator[](int place) const;
    [[nodiscard]] int count(Colour colour) const;
    [[nodiscard]] bool solved() const { return count(Colour::correct) == size_; }
    [[nodiscard]] std::string text() const;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison with 0.
    auto operator<=>(const Pattern&) const = default;

private:
    std::uint32_t code_ = 0;
    std::uint8_t size_ = 0;
};

// Greens first; each remaining letter of the secret then turns one more letter yellow, from the left.
// The two words have the same length.
Pattern score(const Word& guess, const Word& secret);

}  // namespace inkling
