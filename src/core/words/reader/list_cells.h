#pragma once

#include <string_view>

#include "core/words/reader/rows.h"

namespace inkling {

// A count, rank, share or date: digits with punctuation and no letter.
bool is_number(std::string_view text);

// Without a leading "1.", "1)", "(1)", "1 -" or bullet.
std::string_view without_marker(std::string_view text);

// Without the numbers that stand before and after the rest, apart by spaces.
std::string_view without_numbers(std::string_view text);

// What a row holds, or the sum of several rows.
struct RowShape {
    int rows = 0;
    int words = 0;  // parts between separators and spaces, other than numbers
    int one_word_rows = 0;
    int numbered_rows = 0;   // with a number in a cell of its own, or beside a word
    int word_cells = 0;      // cells with any word
    int spaced_cells = 0;    // unquoted cells with several
    int numbered_cells = 0;  // cells with a word and a bare number

    RowShape& operator+=(const RowShape& other);

    [[nodiscard]] bool mostly_one_word() const { return 2 * one_word_rows > rows; }
    [[nodiscard]] bool mostly_numbered() const { return 2 * numbered_rows > rows; }
    [[nodiscard]] bool spaces_separate() const { return 2 * spaced_cells > word_cells; }
    [[nodiscard]] bool numbers_beside_words() const { return 2 * numbered_cells > word_cells; }
};

// Reads the rest of the current row.
RowShape take_shape(RowReader& reader);

}  // namespace inkling
