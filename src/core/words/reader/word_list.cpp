#include "core/words/reader/word_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/words/reader/cells.h"
#include "core/words/reader/data_rows.h"
#include "core/words/reader/entries.h"
#include "core/words/reader/markup.h"
#include "core/words/reader/plan.h"
#include "core/words/reader/typography.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

// A word a line and nothing else, as the shipped lists are: there is nothing to work out.
bool is_bare_list(std::string_view text, const Terms& terms) {
    unsigned char other = 0;
    for (const unsigned char byte : text) {
        // These two bytes begin the quotes and dashes beyond ASCII.
        const bool letter = static_cast<unsigned char>((byte | 0x20) - 'a') < 26 ||
                            (byte >= 0x80 && byte != 0xC2 && byte != 0xE2);
        other |= static_cast<unsigned char>(!letter && byte != '\n');
    }
    if (other != 0 || text.starts_with('\n')) {
        return false;
    }
    const std::string_view first = take_line(text);
    return terms.names_words(first) == Naming::none && !text.starts_with('\n');
}

void read_bare_list(std::string_view text, const EntryReceiver& receive) {
    for (int line = 1; !text.empty(); ++line) {
        if (const std::string_view entry = take_line(text); !entry.empty()) {
            receive(entry, {}, line);
        }
    }
}

// "[apple, berry]"
std::string_view without_brackets(std::string_view text) {
    const std::string_view list = trimmed(text);
    const bool bracketed = text.starts_with('[') && list.find(']') == list.size() - 1;
    return bracketed ? list.substr(1, list.size() - 2) : text;
}

std::optional<ListPlan> plan_data(DataRows& data, std::string_view asked, const Terms& terms) {
    // Each array has its turn, however long those before it are.
    constexpr int kMostRowsOfWidth = 100;
    std::vector<Row> rows;
    std::map<size_t, int> rows_of_width;
    data.read([&](const Row& row) {
        if (++rows_of_width[row.cells.size()] <= kMostRowsOfWidth) {
            rows.push_back(row);
        }
        return true;
    });
    // Arrays within an array are a table like any other, which may have a header.
    const bool table = std::ranges::all_of(
        rows, [&](const Row& row) { return row.partial && data.names()[row.cells.size() - 1].empty(); });
    const bool wide = std::ranges::any_of(rows, [](const Row& row) { return row.cells.size() > 1; });
    return plan_table(rows,
                      {.cut = Cut::tab, .names = table && wide ? std::vector<std::string>() : data.names()},
                      asked, terms);
}

Error no_such_column(std::string_view name, std::string_view asked, const std::optional<ListPlan>& usual) {
    std::vector<std::string> choices;
    for (const ListColumn& column : usual ? usual->report.columns : std::vector<ListColumn>()) {
        choices.push_back(column.example.empty()
                              ? column.choice
                              : fmt::format("{} (\"{}\")", excerpt(column.choice), column.example));
    }
    return Error{choices.empty() ? tr("{file}: has no column \"{column}\"", name, excerpt(asked))
                                 : tr("{file}: has no column \"{column}\"; those with words are {columns}",
                                      name, excerpt(asked), fmt::join(choices, ", "))};
}

ListReport read_data(std::string_view text, std::string_view name, std::string_view asked, const Terms& terms,
                     const EntryReceiver& receive) {
    DataRows data(text, name, terms);
    const auto plan = plan_data(data, asked, terms);
    if (!plan) {
        throw no_such_column(name, asked, plan_data(data, "", terms));
    }
    return read_entries([&](const RowReceiver& rows) { data.read(rows); }, *plan, terms, receive);
}

ListReport read_text(std::string_view text, std::string_view name, std::string_view asked, const Terms& terms,
                     const EntryReceiver& receive) {
    const auto plan = plan_text(text, asked, terms);
    if (!plan) {
        throw no_such_column(name, asked, plan_text(text, "", terms));
    }
    return read_entries([&](const RowReceiver& rows) { read_text_rows(text, plan->cut, rows); }, *plan, terms,
                        receive);
}

}  // namespace

ListReport read_word_list(std::string_view text, std::string_view name, const ListOptions& options,
                          const Alphabet& alphabet, const EntryReceiver& receive) {
    const Terms terms(options.terms, alphabet);
    if (is_data(text)) {
        return read_data(text, name, options.column, terms, receive);
    }
    std::string storage;
    text = plain_spacing(text, storage);
    if (options.column.empty() && is_bare_list(text, terms)) {
        read_bare_list(text, receive);
        return {};
    }
    if (!is_web_page(text)) {
        return read_text(without_brackets(text), name, options.column, terms, receive);
    }
    ListReport report = read_text(web_page_text(text, name), name, options.column, terms, receive);
    report.notes.insert(
        report.notes.begin(),
        {tr("this is a web page, so its headings were left out, and each of its items counts as a line")});
    return report;
}

}  // namespace inkling
