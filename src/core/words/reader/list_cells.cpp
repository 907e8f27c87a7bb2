#include "core/words/reader/list_cells.h"

#include <algorithm>

#include "inkling/core/base/text.h"

namespace inkling {
namespace {

constexpr std::string_view kDigits = "0123456789";

// Digits and signs all come before the letters in ASCII, which settles most cells at once.
bool starts_like_word(std::string_view text) {
    return !text.empty() && static_cast<unsigned char>(text.front()) >= 'A' && text.front() != '[';
}

void count_cell(const Cell& cell, RowShape& shape) {
    int words = 0;
    bool number = false;
    for (std::string_view rest = without_marker(cell.text); !rest.empty();) {
        const bool numeric = is_number(take_token(rest));
        number = number || numeric;
        words += numeric ? 0 : 1;
    }
    shape.words += words;
    shape.word_cells += words > 0 ? 1 : 0;
    shape.spaced_cells += words > 1 && !cell.quoted ? 1 : 0;
    shape.numbered_cells += words > 0 && number ? 1 : 0;
    shape.numbered_rows = number ? 1 : shape.numbered_rows;
}

}  // namespace

bool is_number(std::string_view text) {
    if (starts_like_word(text)) {
        return false;
    }
    if (text.find_first_not_of("0123456789.,:/+-%()[] ") != std::string_view::npos) {
        // A spreadsheet writes small frequencies as 1.2E-05.
        const size_t exponent = text.find_first_of("eE");
        return exponent != std::string_view::npos && exponent > 0 && exponent + 2 < text.size() &&
               text.find_first_not_of("0123456789.,") == exponent &&
               text.find_first_not_of("0123456789+-", exponent + 1) == std::string_view::npos;
    }
    return text.find_first_of(kDigits) != std::string_view::npos;
}

std::string_view without_marker(std::string_view text) {
    if (starts_like_word(text)) {
        return text;
    }
    if (text.starts_with("- ") || text.starts_with("* ") || text.starts_with("+ ")) {
        return trimmed(text.substr(2));
    }
    const size_t first_digit = text.starts_with('(') || text.starts_with('[') ? 1 : 0;
    const size_t digits_end = text.find_first_not_of(kDigits, first_digit);
    if (digits_end == first_digit || digits_end == std::string_view::npos) {
        return text;
    }
    const std::string_view after = text.substr(digits_end);
    const size_t mark_size = after.starts_with(" - ") ? 3 : after.find_first_not_of(".):]-");
    if (mark_size == 0 || mark_size == std::string_view::npos || is_number(text) ||
        (after.starts_with('-') && after[mark_size] != ' ')) {
        return text;
    }
    return trimmed(after.substr(mark_size));
}

std::string_view without_numbers(std::string_view text) {
    for (std::string_view rest = text; is_number(take_token(rest));) {
        text = rest;
    }
    for (size_t space = text.rfind(' '); space != std::string_view::npos && is_number(text.substr(space + 1));
         space = text.rfind(' ')) {
        text = trimmed(text.substr(0, space));
    }
    return text;
}

RowShape& RowShape::operator+=(const RowShape& other) {
    rows += other.rows;
    words += other.words;
    one_word_rows += other.one_word_rows;
    numbered_rows += other.numbered_rows;
    word_cells += other.word_cells;
    spaced_cells += other.spaced_cells;
    numbered_cells += other.numbered_cells;
    return *this;
}

RowShape take_shape(RowReader& reader) {
    RowShape shape{.rows = 1};
    for (Cell cell; reader.next_cell(cell);) {
        count_cell(cell, shape);
    }
    shape.one_word_rows = shape.words == 1 ? 1 : 0;
    return shape;
}

}  // namespace inkling
