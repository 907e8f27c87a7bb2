#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/words/reader/columns.h"
#include "core/words/reader/rows.h"
#include "core/words/reader/terms.h"

// How a list is to be read is decided from its first rows, so that the rest is gone through only once.
namespace inkling {

struct ListPlan {
    Cut cut = Cut::any;
    size_t head_rows = 0;     // titles and the header
    std::string_view header;  // which may come again, where files were joined
    size_t width = 0;         // a clue in the last of so many cells runs on to the end of its row
    bool expects_clues = false;
    bool affix_flags = false;  // a spelling checker's "apple/SM"
    Reading reading;
};

// A text as a table, if it is one. `asked` is ListOptions::column.
std::optional<ListPlan> plan_table(std::string_view text, std::string_view asked, const Terms& terms);
// The same for rows that are cut already.
std::optional<ListPlan> plan_table(std::span<const Row> rows, Cut cut, std::string_view asked, const Terms& terms);
// A text as words that follow one another. Nothing if a column was asked for that it has not.
std::optional<ListPlan> plan_words(std::string_view text, std::string_view asked, const Terms& terms);


}  // namespace inkling
