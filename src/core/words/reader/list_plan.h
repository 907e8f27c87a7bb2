#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/words/reader/rows.h"

namespace inkling {

// How a text list is to be read, as its first rows and the look of the rest suggest.
struct ListPlan {
    RowReader body;             // stands before the first row of entries
    std::optional<int> column;  // the only one to read, under a header
    bool spaces_separate = false;
    bool numbers_beside_words = false;
    std::vector<std::string> notes;  // on the rows passed over
};

ListPlan plan_list(std::string_view text);

}  // namespace inkling
