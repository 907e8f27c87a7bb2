#include <algorithm>
#include <map>
#include <utility>

#include "core/words/reader/cells.h"
#include "core/words/reader/list_plan.h"
#include "core/words/reader/table_head.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

// Whether enough of the rows are cut by it.
bool is_cut_by(std::span<const Row> body, Cut cut, const TableHead& head) {
    const auto rows_of = [&](auto has_width) {
        return std::ranges::count_if(body, [&](const Row& row) { return has_width(row.cells.size()); });
    };
    const auto wide = rows_of([](size_t width) { return width > 1; });
    if (cut == Cut::space || cut == Cut::gap) {
        // Phrases have spaces too, but not the same number in each.
        const size_t usual =
            head.names.empty() && !body.empty() ? body.front().cells.size() : head.names.size();
        const auto alike = rows_of([&](size_t width) { return width == usual; });
        return usual > 1 && !body.empty() && without_marker(body.back().text) == body.back().text &&
               10 * alike >= 9 * std::ssize(body) && (head.named || body.size() > 1);
    }
    if (head.named && cut != Cut::mark) {
        return true;
    }
    const auto rows = std::ssize(body) + head.word_titles;
    return cut == Cut::mark && wide > 1 ? 2 * wide >= rows : 2 * wide > rows;
}

// "1 apple, 2 berry" is cut in several places too, but has a number to each word.
bool is_numbered_run(const Row& row) {
    constexpr int kLeastTurns = 4;
    int turns = 0;
    bool was_number = false;
    for (std::string_view rest = row.text.substr(0, kMostCellsAtOnce); !rest.empty();) {
        const std::string_view token = rest.substr(0, rest.find_first_of(" ,;\t"));
        rest.remove_prefix(std::min(token.size() + 1, rest.size()));
        if (token.empty() || token == "-") {
            continue;
        }
        if (turns > 0 && is_number(token) == was_number) {
            return false;
        }
        was_number = is_number(token);
        ++turns;
    }
    return turns >= kLeastTurns;
}

// Cut as a table's rows are, but by something else.
bool only_seems_cut(std::span<const Row> body) {
    return 2 * std::ranges::count_if(body,
                                     [](const Row& row) {
                                         return is_numbered_run(row) ||
                                                row.at(0).find(" # ") != std::string_view::npos;
                                     }) >
           std::ssize(body) - (body.size() == 2 ? 1 : 0);
}

// Whether some column is plainly not more of the same words.
bool has_unlike_columns(const ColumnShapes& columns, std::span<const Row> body) {
    const auto texts = std::ranges::count_if(columns, &ColumnShape::has_text);
    const auto words = likeliest_words(columns);
    const bool even = std::ranges::all_of(
        body, [&](const Row& row) { return row.cells.size() == body.front().cells.size(); });
    return words && std::ranges::any_of(columns, [&](const ColumnShape& column) {
               const int others = column.filled - column.words - column.numbers;
               const bool clues = texts == 2 && column.index > *words ? 4 * others >= column.filled
                                                                      : 2 * others > column.filled;
               return column.index != *words && column.has_text() &&
                      (even || 2 * std::ptrdiff_t{column.filled} > std::ssize(body)) &&
                      (clues || (column.repeats && !columns[*words].repeats));
           });
}

// After each label come several words, where a clue would be a phrase.
bool holds_groups(std::span<const Row> body) {
    int lists = 0;
    int items = 0;
    int words = 0;
    for (const Row& row : body) {
        for (const Row& list : first_rows(row.at(1), Cut::any)) {
            lists += list.filled() > 1 ? 1 : -1;
            items += list.filled();
            words += static_cast<int>(std::ranges::count_if(
                list.cells, [](const Cell& cell) { return kind_of(cell.text) == CellKind::word; }));
        }
    }
    return lists > 0 && 4 * words >= 3 * items;
}

bool holds_labels(std::span<const Row> body, const Terms& terms) {
    std::map<std::string_view, std::ptrdiff_t> labels;
    for (const Row& row : body) {
        labels[row.at(0)] += static_cast<int>(row.cells.size() > 1);
    }
    return std::ranges::any_of(labels, [&](const auto& label) {
        return label.second > 1 && 8 * label.second >= std::ssize(body) &&
               terms.names_words(label.first) >= Naming::whole;
    });
}

// The words may be the labels or what follows them.
std::optional<Reading> reading_of_groups(const ColumnShapes& columns, std::string_view asked,
                                         const Terms& terms) {
    const bool labels = asked == "1";
    auto reading =
        labels ? choose_columns(columns, {.asked = asked}, terms) : Reading{.kind = Reading::Kind::groups};
    if (!reading || (!asked.empty() && !labels && asked != "2")) {
        return std::nullopt;
    }
    if (columns.front().words > 0) {
        reading->report = {.columns = {{"1", tr("Before the lists"), columns[0].example},
                                       {"2", tr("In the lists"), columns[1].example}},
                           .taken = labels ? "1" : "2"};
    }
    if (asked.empty() && columns.front().words > 0) {
        reading->report.notes.push_back(
            {tr(R"("{label}" was read as a heading, and what follows it as words)", columns.front().example),
             tr("if it is a word and the rest its clue, add --column 1")});
    }
    return reading;
}

// "Animal,Where it lives" above "Cat,In a basket": a header by no known name looks much like an entry.
bool may_be_header(std::span<const Row> body, const Reading& reading) {
    const auto clues = reading.columns.empty() ? std::nullopt : reading.columns.front().clues;
    const auto is_word = [&](const Row& row) { return kind_of(row.at(clues.value_or(0))) == CellKind::word; };
    return clues && body.size() > 2 && is_word(body.front()) &&
           starts_with_capital(body.front().at(*clues)) && std::ranges::none_of(body.subspan(1), is_word);
}

std::optional<Reading> reading_of_table(std::span<const Row> body, Cut cut, const TableHead& head,
                                        const ColumnShapes& columns, std::string_view asked,
                                        const Terms& terms) {
    if (cut == Cut::mark && asked.empty() && holds_labels(body, terms)) {
        return Reading{.kind = Reading::Kind::labels};
    }
    if (cut == Cut::mark && !head.named && holds_groups(body)) {
        if (auto groups = reading_of_groups(columns, asked, terms)) {
            return groups;
        }
    }
    const bool paired = cut == Cut::mark || cut == Cut::first_space;
    const bool picked = is_number(asked);
    // One line of cells is a list, unless it is plainly a word and its clue.
    const bool several = body.size() > 1 || !head.names.empty() ||
                         (columns.size() == 2 && columns[1].phrases > 0 && cut == Cut::tab);
    const bool wide = std::ranges::count_if(columns, &ColumnShape::has_text) > 1;
    const bool articles =
        cut == Cut::space && terms.without_article(trimmed(body.front().text)) != trimmed(body.front().text);
    if (!head.named && !paired && !picked && !(several && wide && !articles && likeliest_words(columns))) {
        return std::nullopt;
    }
    const bool unlike = paired || has_unlike_columns(columns, body);
    // A list that runs over its lines has a separator at the end of each but the last.
    const auto is_open = [](const Row& row) { return row.cells.back().text.empty(); };
    if (!unlike && head.names.empty() && asked.empty() && !is_open(body.back()) &&
        std::ranges::all_of(body.first(body.size() - 1), is_open)) {
        return std::nullopt;
    }
    return choose_columns(columns, {.asked = asked, .unlike = unlike}, terms);
}

// Anki says in comments which of its columns are its own: "#deck column:2".
void leave_out_announced(std::string_view text, std::vector<Row>& rows) {
    constexpr std::string_view kColumn = " column:";
    while (text.starts_with('#')) {
        const std::string_view line = take_line(text);
        const size_t at = line.find(kColumn);
        const auto number =
            at == std::string_view::npos ? std::nullopt : decimal<size_t>(line.substr(at + kColumn.size()));
        for (size_t index = 0; number && index < rows.size(); ++index) {
            if (*number >= 1 && *number <= rows[index].cells.size()) {
                rows[index].cells[*number - 1].text = {};
            }
        }
    }
}

}  // namespace

std::optional<ListPlan> plan_table(std::span<const Row> rows, Cut cut, std::string_view asked,
                                   const Terms& terms) {
    if (std::ranges::none_of(rows, [](const Row& row) { return row.cells.size() > 1; })) {
        return std::nullopt;
    }
    TableHead head = find_head(rows, cut, asked, terms);
    if (cut == Cut::mark && holds_labels(rows.subspan(head.rows - (head.names.empty() ? 0 : 1)), terms)) {
        head = {};
    }
    const auto body = rows.subspan(head.rows);
    const bool trusted = is_number(asked) || (head.named && cut != Cut::space);
    if (!is_cut_by(body, cut, head) || (!trusted && only_seems_cut(body))) {
        return std::nullopt;
    }
    const ColumnShapes columns = column_shapes(body, head.names, terms);
    auto reading = reading_of_table(body, cut, head, columns, asked, terms);
    if (!reading) {
        return std::nullopt;
    }
    if (head.names.empty() && may_be_header(body, *reading)) {
        head.notes.push_back(heading_kept_note(body.front()));
    }
    reading->report.notes.insert(reading->report.notes.begin(), head.notes.begin(), head.notes.end());
    ListPlan plan{.cut = cut,
                  .head_rows = head.rows,
                  .header = head.header,
                  .width = head.names.size(),
                  .reading = *reading};
    int wide = 0;
    for (const Row& row : body) {
        wide += static_cast<int>(row.cells.size() > 1);
        if (head.names.empty() && row.cells.size() > 1) {
            plan.width = plan.width == 0 ? row.cells.size() : std::min(plan.width, row.cells.size());
        }
    }
    plan.expects_clues = !head.named && 3 * std::ptrdiff_t{wide} >= 2 * std::ssize(body);
    return plan;
}

std::optional<ListPlan> plan_table(std::string_view text, std::string_view asked, const Terms& terms) {
    const auto plan_by = [&](Cut cut) {
        std::vector<Row> rows = first_rows(text, cut);
        leave_out_announced(text, rows);
        auto plan = plan_table(rows, cut, asked, terms);
        // Of a flashcard, the front is the word.
        if (plan && plan->reading.columns.empty() && asked.empty() && text.starts_with("#separator:")) {
            const auto front = likeliest_words(column_shapes(rows, {}, terms));
            return plan_table(rows, cut, std::to_string(front.value_or(0) + 1), terms);
        }
        return plan;
    };
    for (const Cut cut : {Cut::tab, Cut::bar, Cut::mark}) {
        if (auto plan = plan_by(cut)) {
            return plan;
        }
    }
    // A clue may hold the other of the two, so the better is the one with a header, or with its words first.
    const auto semicolons = plan_by(Cut::semicolon);
    const auto commas = plan_by(Cut::comma);
    const auto flaws = [](const ListPlan& plan) {
        return std::pair(plan.header.empty(),
                         plan.reading.columns.empty() ? 0 : plan.reading.columns.front().words);
    };
    if (semicolons || commas) {
        return !commas || (semicolons && flaws(*semicolons) <= flaws(*commas)) ? semicolons : commas;
    }
    const auto gaps = plan_by(Cut::gap);
    return gaps ? gaps : plan_by(Cut::space);
}

}  // namespace inkling
