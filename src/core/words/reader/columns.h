#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/words/reader/rows.h"
#include "core/words/reader/terms.h"

// Which column holds the words: the one that was asked for, or that is named so, or that looks so.
namespace inkling {

// What the first cells of a column hold.
struct ColumnShape {
    size_t index = 0;
    std::string name;
    int filled = 0;
    int numbers = 0;
    int words = 0;
    int phrases = 0;
    int capitalised = 0;
    bool repeats = false;   // as a column of topics does
    bool numbered = false;  // "1 apple"
    bool articles = false;  // "der Hund"
    std::string example;

    [[nodiscard]] bool has_text() const { return 2 * numbers < filled; }
    [[nodiscard]] bool mostly_words() const { return words > 0 && 2 * words >= filled; }
};

using ColumnShapes = std::vector<ColumnShape>;

// `names` may be fewer than the columns.
ColumnShapes column_shapes(std::span<const Row> rows, std::span<const std::string> names, const Terms& terms);

// The column that looks most like words, if any does.
std::optional<size_t> likeliest_words(const ColumnShapes& columns);

struct WordColumn {
    size_t words = 0;
    std::optional<size_t> clues;
};

// How the cells of a row become entries.
struct Reading {
    enum class Kind {
        every_cell,
        columns,
        groups,  // "Fruit: apple, lemon"
        labels,  // "Word: apple" above "Clue: a fruit"
    };

    Kind kind = Kind::every_cell;
    std::vector<WordColumn> columns;
    bool spaces_separate = false;
    bool numbers_beside_words = false;
    bool articles = false;
    ListReport report;
};

struct ColumnQuestion {
    std::string_view asked;   // ListOptions::column
    bool unlike = false;      // the columns cannot all be words
    bool by_name = false;     // they have no order that a player could count
};

// Nothing if there is no column such as was asked for.
std::optional<Reading> choose_columns(const ColumnShapes& columns, const ColumnQuestion& question, const Terms& terms);

}  // namespace inkling
