#include "core/words/reader/word_list.h"

#include <algorithm>

#include "core/words/reader/list_cells.h"
#include "core/words/reader/list_plan.h"
#include "core/words/reader/rows.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

// A word a line and nothing else, as the shipped lists are: there is nothing to work out.
bool is_bare_list(std::string_view text) {
    unsigned char other = 0;
    for (const unsigned char byte : text) {
        other |= static_cast<unsigned char>((byte < 'A' && byte != '\n') || byte == '[');
    }
    if (other != 0 || text.starts_with('\n')) {
        return false;
    }
    const std::string_view first = take_line(text);
    return !names_the_words(first) && !text.starts_with('\n');
}

void read_bare_list(std::string_view text, const EntryReceiver& receive) {
    for (int line = 1; !text.empty(); ++line) {
        if (const std::string_view entry = take_line(text); !entry.empty()) {
            receive(entry, line);
        }
    }
}

std::string_view unquoted(std::string_view text) {
    std::string_view rest = text;
    const std::string_view token = take_token(rest);
    return rest.empty() ? token : text;
}

void read_cell(const Cell& cell, int line, const ListPlan& plan, const EntryReceiver& receive) {
    std::string_view text = without_marker(cell.text);
    if (plan.spaces_separate && !cell.quoted) {
        while (!text.empty()) {
            const std::string_view token = without_marker(take_token(text));
            if (!token.empty() && !is_number(token)) {
                receive(token, line);
            }
        }
    } else if (text = unquoted(plan.numbers_beside_words ? without_numbers(text) : text); !text.empty()) {
        receive(text, line);
    }
}

void read_row(RowReader& row, const ListPlan& plan, const EntryReceiver& receive) {
    bool only_numbers = true;
    bool any_number = false;
    for (Cell cell; row.next_cell(cell);) {
        if (is_number(cell.text)) {
            any_number = true;
        } else if (!cell.text.empty()) {
            only_numbers = false;
            read_cell(cell, row.line(), plan, receive);
        }
    }
    // A number beside a word is its rank or count, but one by itself stands where a word should.
    if (any_number && only_numbers) {
        receive(trimmed(row.row_text()), row.line());
    }
}

// False if the row ends before that column.
bool read_column(RowReader& row, int column, const ListPlan& plan, const EntryReceiver& receive) {
    Cell cell;
    for (int passed = 0; passed <= column; ++passed) {
        if (!row.next_cell(cell)) {
            return false;
        }
    }
    cell.text = trimmed(cell.text.substr(0, cell.text.find(" #")));
    read_cell(cell, row.line(), plan, receive);
    return true;
}

std::vector<std::string> read_rows(std::string_view text, const EntryReceiver& receive) {
    ListPlan plan = plan_list(text);
    int short_rows = 0;
    int first_short_line = 0;
    for (RowReader row = plan.body; row.next_row();) {
        if (!plan.column) {
            read_row(row, plan, receive);
        } else if (!read_column(row, *plan.column, plan, receive) && ++short_rows == 1) {
            first_short_line = row.line();
        }
    }
    if (short_rows > 0) {
        plan.notes.push_back(
            tr("skipped rows that end before the column of words: {rows}, the first on line {line}",
               short_rows, first_short_line));
    }
    return plan.notes;
}

// "['apple', 'berry']", as a script prints a list.
std::string_view without_brackets(std::string_view text) {
    const std::string_view list = trimmed(text);
    const bool bracketed = text.starts_with('[') && list.find(']') == list.size() - 1;
    return bracketed ? list.substr(1, list.size() - 2) : text;
}

}  // namespace

bool names_the_words(std::string_view text) {
    return is_named(text, "word") || is_named(text, "words");
}

std::vector<std::string> read_word_list(std::string_view text, std::string_view name,
                                        const EntryReceiver& receive) {
    if (is_json_list(text)) {
        read_json_list(text, name, receive);
        return {};
    }
    std::string storage;
    text = plain_punctuation(text, storage);
    if (is_bare_list(text)) {
        read_bare_list(text, receive);
        return {};
    }
    return read_rows(without_brackets(text), receive);
}

}  // namespace inkling
