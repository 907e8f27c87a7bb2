#include "core/words/reader/entries.h"

#include <algorithm>
#include <utility>

#include "core/words/reader/cells.h"
#include "core/words/reader/table_head.h"
#include "core/words/reader/typography.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {

void EntryReader::read(const Row& row) {
    rows_ += row.continued ? 0 : 1;
    if (rows_ <= plan_.head_rows || (plan_.cut == Cut::bar && is_rule(row)) ||
        (plan_.width > 1 && !plan_.header.empty() && row.text == plan_.header && !row.partial)) {
        return;
    }
    if (is_totals(row)) {
        plan_.reading.report.notes.push_back({tr("line {line} was skipped as a row of totals: \"{text}\"",
                                                 row.line, excerpt(clue_text(row.text)))});
        return;
    }
    switch (plan_.reading.kind) {
    case Reading::Kind::every_cell:
        read_every_cell(row);
        break;
    case Reading::Kind::columns:
        read_columns(row);
        break;
    case Reading::Kind::groups:
        read_group(row);
        break;
    case Reading::Kind::labels:
        read_label(row);
        break;
    }
}

ListReport EntryReader::finish() {
    give(labelled_.word, labelled_.clue, labelled_.line);
    if (short_rows_ > 0) {
        plan_.reading.report.notes.push_back(
            {tr("skipped rows that end before the column of words: {rows}, the first on line {line}",
                short_rows_, first_short_line_)});
    }
    return plan_.reading.report;
}

bool EntryReader::is_totals(const Row& row) const {
    if (row.text.data() != last_line_.data() || rows_ < plan_.head_rows + 3 || row.continued) {
        return false;
    }
    const auto first = std::ranges::find_if(row.cells, [](const Cell& cell) { return !cell.text.empty(); });
    return first != row.cells.end() && terms_->is_total(first->text) &&
           std::any_of(first, row.cells.end(), [](const Cell& cell) { return is_number(cell.text); });
}

void EntryReader::read_every_cell(const Row& row) {
    bool only_numbers = true;
    for (size_t index = 0; index < row.cells.size(); ++index) {
        const Cell& cell = row.cells[index];
        if (cell.text.empty() || is_number(cell.text)) {
            continue;
        }
        only_numbers = false;
        if (const size_t used = plan_.reading.spaces_separate ? 0 : read_pair(row, index); used > 0) {
            index += used - 1;
        } else {
            read_cell(cell, row.line);
        }
        if (plan_.affix_flags) {
            break;
        }
    }
    // A number beside a word is its rank or count, but one by itself stands where a word should.
    if (only_numbers && row.filled() > 0 && !row.continued) {
        (*receive_)(trimmed(row.text), {}, row.line);
    }
}

// A word with a clue among words without. Returns how many cells that took, since a clue may have commas.
size_t EntryReader::read_pair(const Row& row, size_t first) {
    auto pair = split_pair(row.at(first));
    if (!pair) {
        return 0;
    }
    // "Bonus words: lemon, mango" has a heading, and "Note: bring a pen, too" no word at all.
    if (pair->mark == ':' && first == 0) {
        const bool heading =
            row.filled() > 1 && kind_of(pair->right) == CellKind::word && !split_pair(row.at(1));
        if (heading) {
            (*receive_)(std::string(pair->left) + ':', {}, row.line);
            give(pair->right, {}, row.line);
            return 1;
        }
        if (!split_pair(row.at(1)) && !row.cells[first].quoted) {
            (*receive_)(trimmed(row.text), {}, row.line);
            return row.cells.size();
        }
    }
    // One colon alone in a row of words is a note.
    if (pair->mark == ':' && first > 0 && row.at(0).find(':') == std::string_view::npos) {
        return 0;
    }
    size_t last = first;
    const auto runs_on = [&] {
        const bool closed = pair->mark == '(' && (row.at(last).ends_with(')') || row.at(last).ends_with(']'));
        return !closed && last + 1 < row.cells.size() && !row.cells[last].quoted &&
               !row.cells[last + 1].quoted && !split_pair(row.at(last + 1));
    };
    while (!is_number(pair->right) && runs_on()) {
        ++last;
    }
    pair = split_pair(row.span(first, last)).value_or(*pair);
    give(pair->left, is_number(pair->right) ? "" : pair->right, row.line);
    return last + 1 - first;
}

void EntryReader::read_cell(const Cell& cell, int line) {
    if (!plan_.reading.spaces_separate || cell.quoted) {
        give(plan_.affix_flags ? cell.text.substr(0, cell.text.find('/')) : cell.text, {}, line);
        return;
    }
    std::string storage;
    for (std::string_view rest = without_marker(plain_punctuation(cell.text, storage)); !rest.empty();) {
        if (const std::string_view token = take_token(rest); !is_number(token) && token != "-") {
            give(token, {}, line);
        }
    }
}

void EntryReader::read_columns(const Row& row) {
    if (row.continued) {
        return;
    }
    // Spaces make columns only while each row has them all.
    if (plan_.cut == Cut::space && row.cells.size() != plan_.width && row.cells.size() > 1) {
        (*receive_)(trimmed(row.text), {}, row.line);
        return;
    }
    if (plan_.reading.columns.front().words >= row.cells.size() && !row.partial && ++short_rows_ == 1) {
        first_short_line_ = row.line;
    }
    if (plan_.expects_clues && row.cells.size() == 1 && plan_.reading.columns.front().words == 0 &&
        kind_of(row.at(0)) == CellKind::word && !std::exchange(told_of_heading_, true)) {
        plan_.reading.report.notes.push_back(heading_kept_note(row));
    }
    for (const auto& [words, clues] : plan_.reading.columns) {
        std::string_view clue = clues ? row.at(*clues) : std::string_view();
        // Commas in a clue that nobody quoted.
        if (clues && *clues > words && *clues + 1 == plan_.width && row.cells.size() > plan_.width &&
            plan_.cut != Cut::tab && plan_.cut != Cut::bar && !row.cells[*clues].quoted &&
            !row.cells.back().quoted && !row.cells.back().text.empty()) {
            clue = row.span(*clues, row.cells.size() - 1);
        }
        const auto remark = split_pair(row.at(words));
        const bool remarked = remark && remark->mark != ':';
        give(remarked ? remark->left : row.at(words), remarked && clue.empty() ? remark->right : clue,
             row.line);
    }
}

void EntryReader::read_group(const Row& row) {
    read_text_rows(row.cells.back().text, Cut::any, [&](const Row& list) {
        for (const Cell& cell : list.cells) {
            give(cell.text, {}, row.line);
        }
        return true;
    });
}

void EntryReader::read_label(const Row& row) {
    const bool word = terms_->names_words(row.at(0)) >= Naming::whole;
    const bool clue = terms_->names_clues(row.at(0)) >= Naming::whole;
    // Either may come first.
    if (!labelled_.word.empty() && (word || (clue && !labelled_.clue.empty()))) {
        give(labelled_.word, labelled_.clue, labelled_.line);
        labelled_ = {};
    }
    if (word) {
        labelled_.word = row.at(1);
        labelled_.line = row.line;
    } else if (clue) {
        labelled_.clue = row.at(1);
    } else if (row.cells.size() == 1) {
        (*receive_)(std::string(row.at(0)) + (kind_of(row.at(0)) == CellKind::word ? ":" : ""), {}, row.line);
    }
}

void EntryReader::give(std::string_view text, std::string_view clue, int line) {
    if (text.empty()) {
        return;
    }
    const std::string bare = bare_text(plan_.reading.numbers_beside_words && !is_number(text)
                                           ? without_numbers(without_marker(text))
                                           : text);
    const std::string_view word = plan_.reading.articles ? terms_->without_article(bare) : bare;
    if (word.size() != bare.size() && !std::exchange(told_of_article_, true)) {
        plan_.reading.report.notes.push_back(
            {tr(R"(articles were left out, so that "{text}" gives "{word}")", excerpt(bare), excerpt(word))});
    }
    if (!word.empty()) {
        (*receive_)(word, clue.empty() ? std::string() : clue_text(clue), line);
    }
}

}  // namespace inkling
