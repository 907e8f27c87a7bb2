#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inkling {

// Replaces what word processors and web pages put for spaces, quotes, commas, bullets and line breaks with
// ASCII, and drops invisible characters. The result is `text` itself or lives in `storage`.
std::string_view plain_punctuation(std::string_view text, std::string& storage);

struct Cell {
    std::string_view text;  // trimmed, and without its quotes
    bool quoted = false;
    char separator = 0;  // the one after it; 0 at the end of the row
};

// Walks over the rows of a text and the cells of each, holding nothing but its place: a copy is a bookmark.
// Empty lines and comments are passed over.
class RowReader {
public:
    explicit RowReader(std::string_view text) : rest_(text) {}

    // From here on only this separates cells, and a # within a row is text, as in any table.
    void read_as_table(char separator) { table_separator_ = separator; }

    // Moves to the start of the next row. False at the end of the text.
    bool next_row();
    // False at the end of the row.
    bool next_cell(Cell& cell);
    void finish_row();

    // Where the row begins.
    [[nodiscard]] int line() const { return row_line_; }
    [[nodiscard]] std::string_view row_text() const { return row_.substr(0, row_.find('\n')); }
    [[nodiscard]] bool follows_empty_line() const { return follows_empty_line_; }

private:
    [[nodiscard]] bool separates(char byte) const;
    [[nodiscard]] bool at_comment_line() const;
    [[nodiscard]] size_t quoted_size() const;
    [[nodiscard]] size_t unquoted_size() const;
    void skip_spaces();
    void skip_line();

    std::string_view rest_;
    std::string_view row_;
    char table_separator_ = 0;
    int line_ = 1;
    int row_line_ = 0;
    bool in_row_ = false;
    bool follows_empty_line_ = false;
};

// Removes and returns the first part of a cell, up to a space outside quotes. Its quotes are dropped.
std::string_view take_token(std::string_view& text);

// `name` is in lower-case ASCII.
bool is_named(std::string_view text, std::string_view name);

}  // namespace inkling
