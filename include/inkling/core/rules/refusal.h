#pragma once

namespace inkling {

// Why a guess was not played.
struct Refusal {
    enum class Reason {
        too_short,
        too_long,
        not_letters,
        not_a_word,
        must_be,       // `letter` at `place`
        must_contain,  // `count` of `letter`
        cannot_be,     // `letter` at `place`
        too_many,      // at most `count` of `letter`, which may be 0
        game_over,
    };

    Reason reason;
    char32_t letter = 0;
    int place = 0;
    int count = 0;

    bool operator==(const Refusal&) const = default;
};

}  // namespace inkling
