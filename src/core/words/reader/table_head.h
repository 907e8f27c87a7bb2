#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/words/reader/rows.h"
#include "core/words/reader/terms.h"

namespace inkling {

// What stands above a table's entries.
struct TableHead {
    size_t rows = 0;
    int word_titles = 0;  // those of the rows that could be entries, if there is no table after all
    std::string_view header;
    std::vector<std::string> names;  // none without a header
    bool named = false;              // the header has a name that is known, or that was asked for
    std::vector<ListNote> notes;
};

TableHead find_head(std::span<const Row> rows, Cut cut, std::string_view asked, const Terms& terms);

// The line of dashes under a header or a title.
bool is_rule(const Row& row);

std::vector<Row> first_rows(std::string_view text, Cut cut);
ListNote title_note(const Row& row);
ListNote header_note(const Row& row);
ListNote heading_kept_note(const Row& row);

}  // namespace inkling
