#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/words/reader/rows.h"
#include "core/words/reader/terms.h"

// How a list is to be read is decided from its first rows, so that the rest is gone through only once.
namespace inkling {

struct WordColumn {
    size_t words = 0;
    std::optional<size_t> clues;
};

struct ListPlan {
    Cut cut = Cut::any;
    size_t head_rows = 0;  // titles and the header
    std::string_view header;
    std::vector<std::string> names;   // of the columns
    std::vector<WordColumn> columns;  // none if every cell is a word
    size_t width = 0;                 // a clue in the last of so many cells runs on to the end of its row
    bool spaces_separate = false;     // "apple berry"
    bool groups = false;              // "apple, berry" in the column of words
    bool numbered = false;            // "1 apple"
    bool articles = false;            // "der Hund"
    bool affixes = false;             // "apple/SM"
    ListReport report;
};

// `asked` is ListOptions::column. Each gives nothing if there is no such column.
std::optional<ListPlan> plan_text(std::string_view text, std::string_view asked, const Terms& terms);
// For rows that are cut already. `start` has their cut, and the names of their columns if they have any.
std::optional<ListPlan> plan_table(Rows rows, ListPlan start, std::string_view asked, const Terms& terms);

}  // namespace inkling
