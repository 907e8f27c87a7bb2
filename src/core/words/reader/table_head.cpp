#include "core/words/reader/table_head.h"

#include <algorithm>
#include <optional>

#include "core/words/reader/cells.h"
#include "core/words/reader/columns.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

constexpr size_t kMostTitles = 8;
// Beyond this a first row is more likely a line of a long list than a header.
constexpr int kUsualColumns = 8;
constexpr size_t kRowsUnderHeader = 30;
constexpr size_t kMaxNameBytes = 255;

// The length that all of a row's cells share, or 0.
size_t shared_length(const Row& row, const Terms& terms) {
    size_t shared = 0;
    for (const Cell& cell : row.cells) {
        const size_t length = terms.length(cell.text);
        if (length > 0 && shared > 0 && length != shared) {
            return 0;
        }
        shared = length > 0 ? length : shared;
    }
    return shared;
}

bool is_like_entries(const Row& row, std::span<const Row> below, const Terms& terms) {
    const size_t length = shared_length(row, terms);
    return row.filled() > kUsualColumns ||
           (length > 0 && (below.empty() || shared_length(below.front(), terms) == length));
}

// What speaks for a row being the header of those below it.
struct HeaderSigns {
    Naming words = Naming::none;
    Naming clues = Naming::none;
    bool asked = false;
    bool stands_out = false;  // by its capitals, by a rule under it, or as text over numbers
    bool over_phrases = false;
    bool terse = true;
    bool one_word_each = true;
};

void weigh_name(const ColumnShape& column, const Terms& terms, HeaderSigns& signs) {
    const CellKind kind = kind_of(column.name);
    const Naming words =
        column.filled > 0 && column.numbers == column.filled ? Naming::none : terms.names_words(column.name);
    const Naming clues = terms.names_clues(column.name);
    const bool phrases = column.phrases > 0 && 2 * column.phrases >= column.filled;
    // "doing word" above "naming word" is a clue, and "back" above "bird" a word.
    signs.words =
        std::max(signs.words, words >= Naming::whole || column.mostly_words() ? words : Naming::none);
    signs.clues =
        std::max(signs.clues, clues >= Naming::whole ||
                                      (phrases && starts_with_capital(column.name) && clues == Naming::at_end)
                                  ? clues
                                  : Naming::none);
    signs.over_phrases = signs.over_phrases || (kind == CellKind::word && phrases && clues != Naming::none);
    signs.stands_out = signs.stands_out || ((kind == CellKind::word || kind == CellKind::phrase) &&
                                            column.filled > 0 && column.numbers == column.filled);
    signs.terse = signs.terse && std::ranges::count(column.name, ' ') < 3;
    signs.one_word_each = signs.one_word_each && kind != CellKind::phrase;
}

std::vector<std::string> names_in(const Row& row) {
    std::vector<std::string> names;
    names.reserve(row.cells.size());
    for (const Cell& cell : row.cells) {
        names.emplace_back(cell.text.substr(0, kMaxNameBytes));
    }
    return names;
}

HeaderSigns header_signs(const Row& row, std::span<const Row> below, std::string_view asked,
                         const Terms& terms) {
    const bool ruled = !below.empty() && is_rule(below.front());
    below = below.subspan(ruled ? 1 : 0);
    HeaderSigns signs{.stands_out = ruled};
    bool capitals = true;
    bool over_small_words = false;
    for (const ColumnShape& column :
         column_shapes(below.first(std::min(below.size(), kRowsUnderHeader)), names_in(row), terms)) {
        if (column.name.empty()) {
            continue;
        }
        weigh_name(column, terms, signs);
        signs.asked = signs.asked || (!asked.empty() && !is_number(asked) && terms.same(column.name, asked));
        capitals = capitals && (starts_with_capital(column.name) || column.name == "#");
        const int least = signs.words != Naming::none ? 1 : 2;
        over_small_words =
            over_small_words || (column.words >= least && 4 * column.capitalised < column.filled);
    }
    signs.stands_out = signs.stands_out || (capitals && over_small_words && signs.terse);
    return signs;
}

// A file of one row: "word,clue", but not "bird,word,fish".
bool is_header_alone(const Row& row, Cut cut, const HeaderSigns& signs, bool like_entries) {
    if (cut == Cut::space || cut == Cut::gap || cut == Cut::mark) {
        return false;
    }
    const bool with_clues = signs.clues >= Naming::whole;
    if (signs.words == Naming::surely) {
        return !like_entries || (with_clues && row.filled() <= 3);
    }
    return signs.words >= Naming::whole && with_clues && row.filled() == 2;
}

bool is_numbered(const Cell& cell) {
    return without_marker(cell.text) != cell.text || is_number(cell.text.substr(0, cell.text.find(' ')));
}

enum class Verdict { entries, maybe_header, header };

Verdict verdict_on(const Row& row, std::span<const Row> below, Cut cut, const HeaderSigns& signs,
                   const Terms& terms) {
    const bool spaced = cut == Cut::space || cut == Cut::gap;
    const bool like_entries = is_like_entries(row, below, terms);
    if (signs.asked) {
        return Verdict::header;
    }
    if (below.empty()) {
        return is_header_alone(row, cut, signs, like_entries) ? Verdict::maybe_header : Verdict::entries;
    }
    if (signs.words == Naming::surely && (cut != Cut::mark || signs.terse)) {
        return spaced || (like_entries && !signs.stands_out) ? Verdict::maybe_header : Verdict::header;
    }
    const bool numbered = std::ranges::any_of(row.cells, is_numbered);
    if (!signs.terse || below.front().cells.size() < 2 || (numbered && !signs.stands_out)) {
        return Verdict::entries;
    }
    const bool named = signs.words != Naming::none || signs.clues != Naming::none;
    if (named && (signs.stands_out || signs.over_phrases)) {
        return spaced ? Verdict::maybe_header : Verdict::header;
    }
    const bool both = signs.words != Naming::none && signs.clues != Naming::none;
    const bool pair =
        terms.names_words(row.at(0)) >= Naming::whole && signs.one_word_each && row.filled() == 2;
    return both || pair || signs.stands_out ? Verdict::maybe_header : Verdict::entries;
}

// A row of one cell above a table is a title, unless it is written just like the first word.
bool is_table_title(const Row& row, const Row& next, const Row& first, const Terms& terms) {
    const auto text = std::ranges::find_if(row.cells, [](const Cell& cell) { return !cell.text.empty(); });
    return text == row.cells.end() || kind_of(text->text) != CellKind::word || next.after_gap ||
           terms.names_words(text->text) == Naming::surely ||
           (starts_with_capital(text->text) && !starts_with_capital(first.at(0)));
}

void add_titles(std::span<const Row> titles, TableHead& head) {
    for (const Row& title : titles) {
        if (!is_rule(title)) {
            head.notes.push_back(title_note(title));
        }
    }
    head.rows = titles.size();
}

TableHead head_with_header(std::span<const Row> rows, size_t index, Verdict verdict,
                           const HeaderSigns& signs) {
    const Row& row = rows[index];
    TableHead head{.header = row.text,
                   .names = names_in(row),
                   .named = signs.asked || signs.words != Naming::none || signs.clues != Naming::none};
    add_titles(rows.first(index), head);
    if (verdict == Verdict::maybe_header) {
        head.notes.push_back(header_note(row));
    }
    head.rows += index + 1 < rows.size() && is_rule(rows[index + 1]) ? 2 : 1;
    return head;
}

}  // namespace

TableHead find_head(std::span<const Row> rows, Cut cut, std::string_view asked, const Terms& terms) {
    // Titles have fewer cells than the rows of their table.
    int widest_above = 0;
    std::optional<TableHead> unnamed;
    for (size_t index = 0; index < rows.size() && index <= kMostTitles; ++index) {
        const Row& row = rows[index];
        const auto below = rows.subspan(index + 1);
        const int width = below.empty() ? 0 : std::min(row.filled(), below.front().filled());
        if (row.cells.size() > 1 && !row.continued && (index == 0 || width > widest_above)) {
            const HeaderSigns signs = header_signs(row, below, asked, terms);
            if (const Verdict verdict = verdict_on(row, below, cut, signs, terms);
                verdict != Verdict::entries) {
                TableHead head = head_with_header(rows, index, verdict, signs);
                if (head.named) {
                    return head;
                }
                unnamed = unnamed.value_or(head);
            }
        }
        widest_above = std::max(widest_above, row.filled());
    }
    if (unnamed) {
        return *unnamed;
    }
    TableHead head;
    const auto first = std::ranges::find_if(rows, [](const Row& row) { return row.filled() > 1; });
    const auto most = first == rows.end() ? 0 : std::min<size_t>(first - rows.begin(), kMostTitles);
    size_t titles = 0;
    while (titles < most && is_table_title(rows[titles], rows[titles + 1], *first, terms)) {
        head.word_titles += static_cast<int>(kind_of(rows[titles++].at(0)) == CellKind::word);
    }
    // "Topic: Animals", alone above an empty line.
    if (titles == 0 && cut == Cut::mark && rows.size() > 2 && rows[1].after_gap &&
        std::ranges::count(rows.subspan(1), true, &Row::after_gap) == 1) {
        titles = 1;
    }
    add_titles(rows.first(titles), head);
    return head;
}

bool is_rule(const Row& row) {
    return row.text.find_first_not_of("-=|:+ \t") == std::string_view::npos &&
           (row.text.find("--") != std::string_view::npos || row.text.find("==") != std::string_view::npos ||
            row.text.find('|') != std::string_view::npos);
}

std::vector<Row> first_rows(std::string_view text, Cut cut) {
    constexpr size_t kMostRows = 500;
    constexpr size_t kMostCells = 4 * kMostCellsAtOnce;
    std::vector<Row> rows;
    size_t cells = 0;
    read_text_rows(text, cut, [&](const Row& row) {
        cells += row.cells.size();
        if (!row.continued) {
            rows.push_back(row);
        }
        return rows.size() < kMostRows && cells < kMostCells;
    });
    return rows;
}

ListNote title_note(const Row& row) {
    return {tr("line {line} was skipped as a title: \"{text}\"", row.line, excerpt(trimmed(row.text)))};
}

ListNote header_note(const Row& row) {
    return {tr("line {line} was skipped as a header: \"{text}\"", row.line, excerpt(trimmed(row.text)))};
}

ListNote heading_kept_note(const Row& row) {
    return {tr("line {line} was read as a word: \"{text}\"; if it is a heading, begin it with #", row.line,
               excerpt(trimmed(row.text)))};
}

}  // namespace inkling
