#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/words/reader/plan.h"

// Which column holds the words: the one that was asked for, or that is named so, or that looks so.
namespace inkling {

// What the first cells of a column hold.
struct ColumnShape {
    size_t index = 0;
    std::string name;
    std::string example;
    int filled = 0;
    int numbers = 0;
    int words = 0;
    int phrases = 0;
    int lists = 0;  // "apple, lemon"
    int capitalised = 0;
    bool repeats = false;  // as a column of topics does

    [[nodiscard]] bool has_text() const { return 2 * numbers < filled; }
    [[nodiscard]] bool mostly_words() const { return words > 0 && 2 * words >= filled; }
};

using ColumnShapes = std::vector<ColumnShape>;

ColumnShapes columns_of(Rows rows, const std::vector<std::string>& names, const Terms& terms);

// Puts the choice into a plan that has its cut and names. False if there is no column such as was asked for.
bool choose_columns(Rows body, std::string_view asked, const Terms& terms, ListPlan& plan);

}  // namespace inkling
