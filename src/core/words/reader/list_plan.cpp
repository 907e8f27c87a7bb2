#include "core/words/reader/list_plan.h"

#include <algorithm>

#include "core/words/reader/list_cells.h"
#include "core/words/reader/word_list.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

// Beyond this a first row is more likely a line of a long list than a table's header.
constexpr int kUsualColumns = 8;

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

int width_of(RowReader row) {
    int filled = 0;
    for (Cell cell; row.next_cell(cell);) {
        filled += cell.text.empty() ? 0 : 1;
    }
    return filled;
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
    constexpr size_t kMostBytes = 200;
    size_t common = 0;
    for (Cell cell; row.next_cell(cell);) {
        const size_t length = composed(cell.text.substr(0, kMostBytes)).size();
        if (length > 0 && common > 0 && length != common) {
            return 0;
        }
        common = length > 0 ? length : common;
    }
    return common;
}

// "apple,berry,crane" above "slate" is a list that ran over, not a title.
bool runs_on(RowReader row, const RowShape& shape, const RowShape& rest) {
    if (shape.words != width_of(row) || rest.mostly_numbered()) {
        return false;
    }
    const size_t length = common_length(row);
    return rest.rows == 1 || (length > 0 && row.next_row() && common_length(row) == length);
}

bool is_title(const RowReader& row, const RowShape& shape, const Survey& rest) {
    if (ends_in_colon(row) || (rest.gap_before && !rest.gap_within)) {
        return true;
    }
    const bool several = shape.words > 1 || (shape.numbered_cells > 0 && !rest.shape.numbers_beside_words());
    return several && rest.shape.mostly_one_word() && !runs_on(row, shape, rest.shape);
}

struct Header {
    int column = 0;
    char separator = 0;  // 0 if it has one column
};

std::optional<Header> as_header(RowReader row) {
    char before = 0;
    int column = 0;
    for (Cell cell; row.next_cell(cell); ++column) {
        if (names_the_words(cell.text)) {
            return Header{column, before != 0 ? before : cell.separator};
        }
        before = cell.separator;
    }
    return std::nullopt;
}

// Whether a row that names the words looks like a row of words itself.
bool could_be_entries(RowReader row) {
    const int width = width_of(row);
    const size_t length = common_length(row);
    return width == 1 || width > kUsualColumns ||
           (length > 0 && (!row.next_row() || common_length(row) == length));
}

bool heads_table(const RowReader& row, int widest_above) {
    RowReader next = row;
    if (!next.next_row()) {
        return widest_above == 0 && !could_be_entries(row);
    }
    // A report's headings have fewer cells than the rows of its table.
    return widest_above == 0 || std::min(width_of(row), width_of(next)) > widest_above;
}

std::string title_note(const RowReader& row) {
    return tr("line {line} was skipped as a title: \"{text}\"", row.line(), excerpt(trimmed(row.row_text())));
}

std::string header_note(const RowReader& row) {
    return tr("line {line} was skipped as a header: \"{text}\"", row.line(),
              excerpt(trimmed(row.row_text())));
}

void enter_table(RowReader row, const Header& header, ListPlan& plan) {
    row.finish_row();
    if (header.separator != 0) {
        row.read_as_table(header.separator);
        plan.column = header.column;
    }
    plan.body = row;
}

// Looks for a header among the first rows, and moves the plan past it.
bool find_table(ListPlan& plan) {
    constexpr size_t kMostRowsAbove = 8;
    std::vector<std::string> titles;
    int widest_above = 0;
    for (RowReader row = plan.body; titles.size() <= kMostRowsAbove && row.next_row();) {
        if (const auto header = as_header(row); header && heads_table(row, widest_above)) {
            plan.notes.insert(plan.notes.end(), titles.begin(), titles.end());
            if (could_be_entries(row) || !RowReader(row).next_row()) {
                plan.notes.push_back(header_note(row));
            }
            enter_table(row, *header, plan);
            return true;
        }
        titles.push_back(title_note(row));
        widest_above = std::max(widest_above, width_of(row));
    }
    return false;
}

// "word meaning" above "apple fruit", where spaces separate.
bool find_spaced_table(ListPlan& plan) {
    RowReader row = plan.body;
    row.finish_row();
    row.read_as_table(' ');
    const auto header = row.next_row() ? as_header(row) : std::nullopt;
    RowReader next = row;
    if (!header || !next.next_row() || width_of(next) != width_of(row)) {
        return false;
    }
    plan.notes.push_back(header_note(row));
    enter_table(row, *header, plan);
    return true;
}

// Moves the plan past a title, and a header below it. Returns the shape of the rows that are left.
RowShape skip_title(ListPlan& plan) {
    RowReader row = plan.body;
    if (!row.next_row()) {
        return {};
    }
    RowReader after = row;
    RowShape shape = take_shape(after);
    const Survey rest = survey_rest(after);
    if (!is_title(row, shape, rest)) {
        return shape += rest.shape;
    }
    plan.notes.push_back(title_note(row));
    plan.body = after;
    find_table(plan);
    return rest.shape;
}

// A table whose first column is headed "#" does not begin with a comment.
std::string_view without_number_sign(std::string_view text) {
    if (text.starts_with("#,") || text.starts_with("#;") || text.starts_with("#\t")) {
        if (RowReader row(text.substr(1)); row.next_row() && row.line() == 1 && as_header(row)) {
            return text.substr(1);
        }
    }
    return text;
}

}  // namespace

ListPlan plan_list(std::string_view text) {
    ListPlan plan{.body = RowReader(without_number_sign(text))};
    const bool headed = find_table(plan);
    if (plan.column) {
        return plan;
    }
    const RowShape body = headed ? survey_rest(plan.body).shape : skip_title(plan);
    if (!plan.column && !(body.spaces_separate() && find_spaced_table(plan))) {
        plan.spaces_separate = body.spaces_separate();
        plan.numbers_beside_words = body.numbers_beside_words();
    }
    return plan;
}

}  // namespace inkling
