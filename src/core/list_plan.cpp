#include "list_plan.h"

#include "inkling/core/text.h"
#include "inkling/core/translate.h"
#include "list_cells.h"
#include "word_list.h"

namespace inkling {
namespace {

// What the rows after the reader's place look like.
struct Survey {
    RowShape shape;
    bool gap_before = false;
    bool gap_within = false;
};

Survey survey_rest(RowReader reader) {
    Survey survey;
    while (reader.next_row()) {
        bool& gap = survey.shape.rows == 0 ? survey.gap_before : survey.gap_within;
        gap = gap || reader.follows_empty_line();
        survey.shape += take_shape(reader);
    }
    return survey;
}

RowShape shape_of(RowReader row) {
    return take_shape(row);
}

bool ends_in_colon(RowReader row) {
    bool colon = false;
    for (Cell cell; row.next_cell(cell);) {
        colon = cell.text.empty() ? colon : cell.text.ends_with(':');
    }
    return colon;
}

// The length in characters that all of a row's cells share, or 0.
size_t common_length(RowReader row) {
    size_t common = 0;
    for (Cell cell; row.next_cell(cell);) {
        const size_t length = composed(cell.text.substr(0, 200)).size();
        if (length > 0 && common > 0 && length != common) {
            return 0;
        }
        common = length > 0 ? length : common;
    }
    return common;
}

// "apple,berry,crane" above "slate" is a list that ran over, not a title.
bool runs_on(RowReader row, const RowShape& shape, const RowShape& rest) {
    if (shape.words != shape.filled_cells || rest.mostly_numbered()) {
        return false;
    }
    const size_t length = common_length(row);
    return rest.rows == 1 || (length > 0 && row.next_row() && common_length(row) == length);
}

bool is_title(const RowReader& row, const Survey& rest) {
    if (ends_in_colon(row) || (rest.gap_before && !rest.gap_within)) {
        return true;
    }
    const RowShape shape = shape_of(row);
    const bool several = shape.words > 1 || (shape.numbered_cells > 0 && !rest.shape.numbers_beside_words());
    return several && rest.shape.mostly_one_word() && !runs_on(row, shape, rest.shape);
}

struct Header {
    int column = 0;
    char separator = 0;  // 0 if it has one column
};

std::optional<Header> as_header(RowReader row) {
    std::optional<Header> header;
    char before = 0;
    int column = 0;
    for (Cell cell; !header && row.next_cell(cell); ++column) {
        if (names_the_words(cell.text)) {
            header = {column, before != 0 ? before : cell.separator};
        }
        before = cell.separator;
    }
    return header;
}

// Report headings above a table have fewer cells than the table's rows.
bool heads_table(RowReader row, int widest_above) {
    const int width = shape_of(row).filled_cells;
    return row.next_row() &&
           (widest_above == 0 || (width > widest_above && shape_of(row).filled_cells > widest_above));
}

std::string title_warning(const RowReader& row, std::string_view name) {
    return tr("{}: line {} was skipped as a title: \"{}\"", name, row.line(),
              excerpt(trimmed(row.row_text())));
}

void enter_table(RowReader row, const Header& header, std::string_view name, ListPlan& plan) {
    // Only a header that could as well be a row of words is worth a warning.
    if (common_length(row) > 0) {
        plan.warnings.push_back(tr("{}: line {} was skipped as a header: \"{}\"", name, row.line(),
                                   excerpt(trimmed(row.row_text()))));
    }
    take_shape(row);
    if (header.separator != 0) {
        row.read_as_table(header.separator);
        plan.column = header.column;
    }
    plan.body = row;
}

// Looks for a header among the first rows, and moves the plan past it.
bool find_table(std::string_view name, ListPlan& plan) {
    constexpr size_t kMostRowsAbove = 8;
    std::vector<std::string> titles;
    int widest_above = 0;
    for (RowReader row = plan.body; titles.size() <= kMostRowsAbove && row.next_row();) {
        if (const auto header = as_header(row); header && heads_table(row, widest_above)) {
            plan.warnings.insert(plan.warnings.end(), titles.begin(), titles.end());
            enter_table(row, *header, name, plan);
            return true;
        }
        titles.push_back(title_warning(row, name));
        widest_above = std::max(widest_above, shape_of(row).filled_cells);
    }
    return false;
}

bool skip_title(std::string_view name, ListPlan& plan) {
    RowReader row = plan.body;
    if (!row.next_row() || !is_title(row, survey_rest(row))) {
        return false;
    }
    plan.warnings.push_back(title_warning(row, name));
    plan.body = row;
    return true;
}

}  // namespace

ListPlan plan_list(std::string_view text, std::string_view name) {
    ListPlan plan{.body = RowReader(text)};
    if (!find_table(name, plan) && skip_title(name, plan)) {
        find_table(name, plan);
    }
    if (!plan.column) {
        const RowShape body = survey_rest(plan.body).shape;
        plan.spaces_separate = body.spaces_separate();
        plan.numbers_beside_words = body.numbers_beside_words();
    }
    return plan;
}

}  // namespace inkling
