#include <algorithm>
#include <set>

#include "core/words/reader/cells.h"
#include "core/words/reader/list_plan.h"
#include "core/words/reader/table_head.h"
#include "core/words/reader/typography.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

// What some rows hold. A word is here any part between separators and spaces that is no number.
class WordsShape {
public:
    WordsShape(std::span<const Row> rows, const Terms& terms)
        : rows_(static_cast<int>(rows.size())), terms_(&terms) {
        for (const Row& row : rows) {
            add(row, &row == &rows.back());
        }
    }

    [[nodiscard]] int words() const { return words_; }
    [[nodiscard]] bool any_number_beside() const { return numbered_cells_ > 0; }
    [[nodiscard]] bool mostly_one_word() const { return 2 * one_word_rows_ > rows_; }
    [[nodiscard]] bool mostly_numbered() const { return 2 * numbered_rows_ > rows_; }
    [[nodiscard]] bool numbers_beside_words() const { return 2 * numbered_cells_ > cells_; }
    [[nodiscard]] bool mostly_spaced() const { return 2 * spaced_cells_ > cells_; }
    [[nodiscard]] bool one_length() const { return lengths_.size() == 1; }
    [[nodiscard]] bool one_cell() const { return cells_ == 1; }
    // Little words come again and again.
    [[nodiscard]] bool like_sentences() const { return 3 * sentences_ >= rows_ && cells_ > 1; }
    // Each is short, and they are kept apart by commas, or by lines that are not filled up.
    [[nodiscard]] bool like_phrases() const {
        return longest_ <= kLongestPhrase && (cells_ > rows_ || early_single_);
    }
    [[nodiscard]] const std::string& example() const { return example_; }

private:
    static constexpr int kLongestPhrase = 4;
    static constexpr int kMostWordsOfCell = 1000;

    void add(const Row& row, bool last) {
        const int before = words_;
        row_has_number_ = row_is_sentence_ = false;
        for (const Cell& cell : row.cells) {
            add(cell);
        }
        one_word_rows_ += static_cast<int>(words_ - before == 1);
        early_single_ = early_single_ || (words_ - before == 1 && !last);
        numbered_rows_ += static_cast<int>(row_has_number_);
        sentences_ += static_cast<int>(row_is_sentence_);
    }

    void add(const Cell& cell) {
        const auto pair = rows_ > 1 || cells_ > 0 ? split_pair(cell.text) : std::nullopt;
        const bool has_clue = pair && !is_number(pair->right.substr(0, pair->right.find(' ')));
        std::string storage;
        std::string_view rest = plain_punctuation(has_clue ? pair->left : without_marker(cell.text), storage);
        int words = 0;
        bool number = false;
        while (!rest.empty() && words < kMostWordsOfCell) {
            const std::string_view token = take_token(rest);
            const size_t length = is_number(token) ? 0 : terms_->length(token);
            number = number || is_number(token);
            if (length > 0) {
                lengths_.insert(length);
                const bool little = length == 1 || (length <= 3 && !little_words_.emplace(token).second);
                row_is_sentence_ = row_is_sentence_ || (little && words > 0 && token != "-");
                ++words;
            }
        }
        words_ += words;
        longest_ = std::max(longest_, words);
        cells_ += static_cast<int>(words > 0);
        numbered_cells_ += static_cast<int>(words > 0 && number);
        row_has_number_ = row_has_number_ || number;
        if (words > 1 && !cell.quoted && spaced_cells_++ == 0) {
            example_ = excerpt(cell.text);
        }
    }

    int rows_;
    const Terms* terms_;
    int words_ = 0;
    int one_word_rows_ = 0;
    int numbered_rows_ = 0;
    int sentences_ = 0;
    int cells_ = 0;
    int spaced_cells_ = 0;
    int numbered_cells_ = 0;
    int longest_ = 0;
    bool early_single_ = false;
    bool row_has_number_ = false;
    bool row_is_sentence_ = false;
    std::set<size_t> lengths_;
    std::set<std::string> little_words_;
    std::string example_;
};

bool is_title(std::span<const Row> rows, const Terms& terms) {
    const Row& row = rows.front();
    const auto below = rows.subspan(1);
    const bool alone =
        !below.empty() && below.front().after_gap && std::ranges::count(below, true, &Row::after_gap) == 1;
    const auto last = std::find_if(row.cells.rbegin(), row.cells.rend(),
                                   [](const Cell& cell) { return !cell.text.empty(); });
    if (alone || (last != row.cells.rend() && last->text.ends_with(':')) ||
        (below.size() > 1 && is_rule(below.front()))) {
        return true;
    }
    const WordsShape own(rows.first(1), terms);
    const WordsShape rest(below, terms);
    const bool several = own.words() > 1 || (own.any_number_beside() && !rest.numbers_beside_words());
    if (!several || !rest.mostly_one_word()) {
        return false;
    }
    // "apple,berry,crane" above "slate" is a list that ran over.
    const bool runs_on = own.words() == row.filled() && !rest.mostly_numbered() &&
                         without_marker(below.front().text) == below.front().text &&
                         (below.size() == 1 || WordsShape(rows.first(2), terms).one_length());
    const bool first_of_pairs =
        split_pair(row.text) && below.front().cells.size() == 1 && split_pair(below.front().text);
    return !runs_on && !first_of_pairs;
}

// "Word" alone on its line is a header. "Answer" is one only if it is written unlike the next line.
bool take_lone_header(std::span<const Row> rows, std::string_view asked, const Terms& terms, ListPlan& plan) {
    if (rows.size() < 2 || rows.front().filled() != 1) {
        return false;
    }
    const Row& row = rows.front();
    const std::string_view text =
        std::ranges::max(row.cells, {}, [](const Cell& cell) { return cell.text.size(); }).text;
    const Naming naming = without_marker(text) == text && kind_of(text) == CellKind::word
                              ? terms.names_words(text)
                              : Naming::none;
    const bool named = !asked.empty() && terms.same(text, asked);
    if (!named && (naming < Naming::whole || is_named(asked, kEveryColumn))) {
        return false;
    }
    if (!named && naming == Naming::whole &&
        starts_with_capital(text) == starts_with_capital(rows[1].at(0))) {
        plan.reading.report.notes.push_back(heading_kept_note(row));
        return false;
    }
    if (!named) {
        plan.reading.report.notes.push_back(header_note(row));
    }
    plan.header = named ? row.text : plan.header;
    ++plan.head_rows;
    return true;
}

void take_head(std::span<const Row> rows, std::string_view asked, const Terms& terms, ListPlan& plan) {
    if (rows.empty() || take_lone_header(rows, asked, terms, plan)) {
        return;
    }
    // A spelling checker's dictionary begins with the number of its words.
    plan.affix_flags =
        decimal<size_t>(trimmed(rows.front().text)) && std::ranges::any_of(rows, [](const Row& row) {
            return row.at(0).find('/') != std::string_view::npos;
        });
    if (plan.affix_flags || is_title(rows, terms)) {
        plan.reading.report.notes = {title_note(rows.front())};
        plan.head_rows = rows.size() > 1 && is_rule(rows[1]) ? 2 : 1;
        take_lone_header(rows.subspan(plan.head_rows), asked, terms, plan);
    }
}

// Most lines have spaces: between words, within phrases, or in a clue after the word.
void decide_spaces(const WordsShape& shape, std::string_view asked, ListPlan& plan) {
    Reading& reading = plan.reading;
    if (shape.one_length() || shape.one_cell()) {
        reading.spaces_separate = true;
        return;
    }
    const bool clues = shape.like_sentences();
    reading.spaces_separate = asked.empty() ? !clues && !shape.like_phrases() : is_named(asked, kEveryColumn);
    reading.report.columns = {{"1", clues ? tr("First of each line") : tr("Phrases left whole"), ""},
                              {std::string(kEveryColumn), tr("Every word"), ""}};
    reading.report.taken = reading.spaces_separate ? kEveryColumn : "1";
    if (clues && !reading.spaces_separate) {
        plan.cut = Cut::first_space;
        reading.kind = Reading::Kind::columns;
        reading.columns = {{0, 1}};
    }
    if (!asked.empty()) {
        return;
    }
    if (reading.spaces_separate) {
        reading.report.notes.push_back({tr(R"("{text}" was read as separate words)", shape.example()),
                                        tr("if it is a phrase, or a word and its clue, add --column 1")});
    } else {
        reading.report.notes.push_back(
            {clues ? tr(R"("{text}" was read as a word and its clue)", shape.example())
                   : tr(R"("{text}" was read as one phrase)", shape.example()),
             tr("to read each of its words, add --column all")});
    }
}

}  // namespace

std::optional<ListPlan> plan_words(std::string_view text, std::string_view asked, const Terms& terms) {
    const std::vector<Row> rows = first_rows(text, Cut::any);
    ListPlan plan;
    take_head(rows, asked, terms, plan);
    if (!asked.empty() && asked != "1" && !is_named(asked, kEveryColumn) && plan.header.empty()) {
        return std::nullopt;
    }
    const auto body = std::span(rows).subspan(plan.head_rows);
    const WordsShape shape(body, terms);
    plan.reading.numbers_beside_words = shape.numbers_beside_words();
    plan.reading.articles = std::ranges::any_of(column_shapes(body, {}, terms), &ColumnShape::articles);
    if (shape.mostly_spaced() && !plan.reading.articles) {
        decide_spaces(shape, asked, plan);
    }
    return plan;
}

}  // namespace inkling
