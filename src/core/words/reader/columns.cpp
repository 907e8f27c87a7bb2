#include "core/words/reader/columns.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "core/words/reader/cells.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

constexpr size_t kMostColumns = 256;
constexpr size_t kMostOffered = 8;

void measure(ColumnShape& column, std::span<const Row> rows, const Terms& terms) {
    std::set<std::string_view> distinct;
    int numbered = 0;
    int with_article = 0;
    for (const Row& row : rows) {
        const std::string_view text = row.at(column.index);
        const CellKind kind = kind_of(text);
        if (kind == CellKind::empty) {
            continue;
        }
        ++column.filled;
        distinct.insert(text);
        column.numbers += static_cast<int>(kind == CellKind::number);
        column.words += static_cast<int>(kind == CellKind::word);
        column.phrases += static_cast<int>(kind == CellKind::phrase);
        column.capitalised += static_cast<int>(starts_with_capital(text));
        const std::string bare = bare_text(text);
        if (column.example.empty() || (kind == CellKind::word && column.words == 1)) {
            column.example = excerpt(bare);
        }
        if (kind == CellKind::phrase) {
            std::string_view rest = bare;
            numbered += static_cast<int>(is_number(take_token(rest)) && kind_of(rest) == CellKind::word);
            with_article += static_cast<int>(terms.without_article(bare) != bare);
        }
    }
    column.repeats = column.filled > 1 && 3 * std::ssize(distinct) <= 2 * std::ptrdiff_t{column.filled};
    column.numbered = 2 * numbered > column.filled;
    column.articles = with_article > 1 && 3 * with_article >= column.filled;
    const int dressed = (column.numbered ? numbered : 0) + (column.articles ? with_article : 0);
    column.words += dressed;
    column.phrases -= dressed;
}

std::string choice_of(const ColumnShape& column, bool by_name) {
    return by_name && !column.name.empty() ? column.name : std::to_string(column.index + 1);
}

// As it would be typed in a shell.
std::string column_option(const ColumnShape& column, bool by_name) {
    const std::string choice = excerpt(choice_of(column, by_name));
    return choice.find(' ') == std::string::npos ? choice : fmt::format("\"{}\"", choice);
}

std::optional<size_t> asked_column(const ColumnShapes& columns, std::string_view asked, const Terms& terms) {
    for (const ColumnShape& column : columns) {
        if (!column.name.empty() && terms.same(column.name, asked)) {
            return column.index;
        }
    }
    const auto number = decimal<size_t>(asked);
    if (number && *number >= 1 && *number <= columns.size() && columns[*number - 1].filled > 0) {
        return *number - 1;
    }
    return std::nullopt;
}

// All those that are named best. A name short of "word" must be borne out by the cells.
std::vector<size_t> named_columns(const ColumnShapes& columns, const Terms& terms) {
    std::vector<size_t> found;
    Naming best = Naming::within;
    for (const ColumnShape& column : columns) {
        const Naming naming = terms.names_words(column.name);
        const bool borne_out =
            naming == Naming::surely || (naming == Naming::whole ? column.words > 0 : column.mostly_words());
        if (naming >= best && borne_out) {
            found.resize(naming > best ? 0 : found.size());
            found.push_back(column.index);
            best = naming;
        }
    }
    return found;
}

// The best named after the words and before the next words, or else anywhere.
std::optional<size_t> named_clues(const ColumnShapes& columns, std::span<const size_t> taken, size_t words,
                                  const Terms& terms) {
    const auto nearness = [&](const ColumnShape& column) {
        const auto rank = std::ranges::find(taken, words) - taken.begin();
        const auto earlier = std::ranges::count_if(columns, [&](const ColumnShape& other) {
            return other.index < column.index && terms.names_clues(other.name) != Naming::none;
        });
        return taken.size() == 1 || earlier == rank;
    };
    std::optional<size_t> found;
    Naming best = Naming::none;
    for (const ColumnShape& column : columns) {
        if (const Naming naming = terms.names_clues(column.name);
            naming > best && column.index != words && nearness(column)) {
            found = column.index;
            best = naming;
        }
    }
    return found;
}

// The first with phrases, or else the first with words. Topics serve only if there is nothing else.
std::optional<size_t> likeliest_clues(const ColumnShapes& columns, size_t words) {
    std::optional<size_t> found;
    for (const ColumnShape& column : columns) {
        const bool only_other = columns.size() == 2 && column.index > words;
        if (column.index == words || !column.has_text() || (column.repeats && !only_other)) {
            continue;
        }
        if (4 * column.phrases >= column.filled) {
            return column.index;
        }
        found = !found && column.mostly_words() ? column.index : found;
    }
    return found;
}

ListReport offered_columns(const ColumnShapes& columns, bool by_name, std::optional<size_t> taken) {
    ListReport report{.taken = taken ? choice_of(columns[*taken], by_name) : std::string(kEveryColumn)};
    for (const ColumnShape& column : columns) {
        if (column.index == taken || (column.words > 0 && report.columns.size() < kMostOffered)) {
            report.columns.push_back({choice_of(column, by_name),
                                      column.name.empty() ? tr("Column {number}", column.index + 1)
                                                          : excerpt(bare_text(column.name)),
                                      column.example});
        }
    }
    if (report.columns.size() < 2) {
        report.columns.clear();
    } else {
        report.columns.push_back({std::string(kEveryColumn), tr("Every column"), ""});
    }
    return report;
}

Reading reading_of(const ColumnShapes& columns, std::span<const size_t> taken, bool by_shape, bool by_name,
                   const Terms& terms) {
    const ColumnShape& first = columns[taken.front()];
    Reading reading{.kind = Reading::Kind::columns,
                    .numbers_beside_words = first.numbered,
                    .articles = first.articles,
                    .report = offered_columns(columns, by_name, first.index)};
    for (const size_t words : taken) {
        const auto clues = named_clues(columns, taken, words, terms);
        reading.columns.push_back({words, clues || !by_shape ? clues : likeliest_clues(columns, words)});
    }
    return reading;
}

// Another column that a player might have meant.
const ColumnShape* rival_of(const ColumnShapes& columns, size_t taken, const Terms& terms) {
    const auto rival = std::ranges::find_if(columns, [&](const ColumnShape& column) {
        return column.index != taken && terms.names_clues(column.name) == Naming::none &&
               (column.mostly_words() || (column.index < taken && column.words > 0));
    });
    return rival == columns.end() ? nullptr : &*rival;
}

Reading every_column(const ColumnShapes& columns, const ColumnQuestion& question) {
    // No table has so many columns of single words.
    constexpr size_t kLeastOfGrid = 5;
    Reading reading{.report = offered_columns(columns, question.by_name, std::nullopt)};
    const auto& offered = reading.report.columns;
    const auto first = likeliest_words(columns);
    const bool named =
        std::ranges::any_of(columns, [](const ColumnShape& column) { return !column.name.empty(); });
    if (question.asked.empty() && first && !offered.empty() && (named || offered.size() <= kLeastOfGrid)) {
        reading.report.notes.push_back(
            {tr(R"(every column was read as words, "{second}" as well as "{first}")", offered[1].example,
                offered[0].example),
             tr("to read one alone, add --column {column}",
                column_option(columns[*first], question.by_name))});
    }
    return reading;
}

Reading reading_by_shape(const ColumnShapes& columns, const ColumnQuestion& question, const Terms& terms) {
    const auto has_clues = [&](const ColumnShape& column) {
        return terms.names_clues(column.name) != Naming::none;
    };
    const auto words = likeliest_words(columns);
    if (!question.unlike && std::ranges::none_of(columns, has_clues)) {
        return every_column(columns, question);
    }
    const size_t taken = words.value_or(0);
    Reading reading = reading_of(columns, std::vector{taken}, true, question.by_name, terms);
    if (const ColumnShape* rival = rival_of(columns, taken, terms)) {
        reading.report.notes.push_back(
            {tr(R"(the column with "{word}" was read as the words, and not the one with "{other}")",
                columns[taken].example, rival->example),
             tr("to read that one, add --column {column}; for both, --column all",
                column_option(*rival, question.by_name))});
    }
    return reading;
}

}  // namespace

ColumnShapes column_shapes(std::span<const Row> rows, std::span<const std::string> names,
                           const Terms& terms) {
    size_t width = names.size();
    for (const Row& row : rows) {
        width = std::max(width, row.cells.size());
    }
    ColumnShapes columns(std::min(width, kMostColumns));
    for (size_t index = 0; index < columns.size(); ++index) {
        columns[index] = {.index = index, .name = index < names.size() ? names[index] : ""};
        measure(columns[index], rows, terms);
    }
    return columns;
}

std::optional<size_t> likeliest_words(const ColumnShapes& columns) {
    int fullest = 0;
    for (const ColumnShape& column : columns) {
        fullest = std::max(fullest, column.filled);
    }
    const auto worth = [fullest](const ColumnShape& column) {
        return std::tuple(column.mostly_words() && 2 * column.filled >= fullest,
                          column.words > 0 && !column.repeats, column.words > 0);
    };
    const auto best = std::ranges::max_element(columns, {}, worth);
    return best == columns.end() || best->words == 0 ? std::nullopt : std::optional(best->index);
}

std::optional<Reading> choose_columns(const ColumnShapes& columns, const ColumnQuestion& question,
                                      const Terms& terms) {
    const std::vector<size_t> named = named_columns(columns, terms);
    if (question.asked.empty()) {
        return named.empty() ? reading_by_shape(columns, question, terms)
                             : reading_of(columns, named, false, question.by_name, terms);
    }
    const auto asked = asked_column(columns, question.asked, terms);
    if (!asked) {
        return is_named(question.asked, kEveryColumn) ? std::optional(every_column(columns, question))
                                                      : std::nullopt;
    }
    // The column that would have been read anyway is read in just the same way.
    if (!named.empty() && named.front() == *asked && named.size() == 1) {
        return reading_of(columns, named, false, question.by_name, terms);
    }
    return reading_of(columns, std::vector{*asked}, true, question.by_name, terms);
}

}  // namespace inkling
