#include "core/words/reader/rows.h"

#include <utf8proc.h>

#include <algorithm>
#include <optional>

#include "inkling/core/base/text.h"

namespace inkling {
namespace {

std::optional<std::string_view> plain_form(char32_t character) {
    const auto among = [character](std::u32string_view set) {
        return set.find(character) != std::u32string_view::npos;
    };
    if (is_letter(character)) {
        return std::nullopt;
    }
    if (among(U"\v\f\u0085\u2028\u2029")) {
        return "\n";
    }
    if (among(U"“”„«»")) {
        return "\"";
    }
    if (among(U"‘’‚")) {
        return "'";
    }
    if (among(U"，、،；")) {
        return ",";
    }
    if (among(U"•◦▪‣–—")) {
        return "-";
    }
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(character))) {
    case UTF8PROC_CATEGORY_ZS:
        return " ";
    case UTF8PROC_CATEGORY_CF:
        return "";
    default:
        return std::nullopt;
    }
}

}  // namespace

std::string_view plain_punctuation(std::string_view text, std::string& storage) {
    size_t copied = 0;
    for (size_t at = 0; at < text.size();) {
        if (static_cast<unsigned char>(text[at]) < 0x80 && text[at] != '\v' && text[at] != '\f') {
            ++at;
            continue;
        }
        std::string_view rest = text.substr(at);
        const auto replacement = plain_form(take_character(rest));
        const size_t next = text.size() - rest.size();
        if (replacement) {
            storage.append(text, copied, at - copied).append(*replacement);
            copied = next;
        }
        at = next;
    }
    return copied == 0 ? text : storage.append(text, copied);
}

void RowReader::finish_row() {
    for (Cell unread; in_row_;) {
        next_cell(unread);
    }
}

bool RowReader::next_row() {
    finish_row();
    follows_empty_line_ = false;
    while (!rest_.empty()) {
        // A spreadsheet saves an empty row as its separators.
        const size_t first = rest_.find_first_not_of(" \t,;");
        const bool empty = first == std::string_view::npos || rest_[first] == '\n';
        if (!empty && !at_comment_line()) {
            row_ = rest_;
            row_line_ = line_;
            in_row_ = true;
            return true;
        }
        follows_empty_line_ = follows_empty_line_ || empty;
        skip_line();
    }
    return false;
}

bool RowReader::next_cell(Cell& cell) {
    if (!in_row_) {
        return false;
    }
    skip_spaces();
    if (const size_t quoted = quoted_size(); quoted > 0) {
        cell = {.text = trimmed(rest_.substr(1, quoted - 2)), .quoted = true};
        line_ += static_cast<int>(std::count(rest_.begin(), rest_.begin() + quoted, '\n'));
        rest_.remove_prefix(quoted);
        skip_spaces();
    } else {
        const size_t size = unquoted_size();
        cell = {.text = trimmed(rest_.substr(0, size))};
        rest_.remove_prefix(size);
    }
    in_row_ = !rest_.empty() && separates(rest_.front());
    if (in_row_) {
        cell.separator = rest_.front();
        rest_.remove_prefix(1);
    } else {
        skip_line();
    }
    return true;
}

bool RowReader::separates(char byte) const {
    return table_separator_ != 0 ? byte == table_separator_ : byte == ',' || byte == ';' || byte == '\t';
}

bool RowReader::at_comment_line() const {
    const size_t first = rest_.find_first_not_of(table_separator_ == '\t' ? " " : " \t");
    return rest_[first] == '#';
}

// With both quotes; 0 unless a quoted text makes up the whole cell. It may span lines.
size_t RowReader::quoted_size() const {
    if (!rest_.starts_with('"')) {
        return 0;
    }
    size_t close = rest_.find('"', 1);
    while (close != std::string_view::npos && rest_.substr(close).starts_with("\"\"")) {
        close = rest_.find('"', close + 2);
    }
    if (close == std::string_view::npos) {
        return 0;
    }
    const size_t after = rest_.find_first_not_of(' ', close + 1);
    const bool ends_cell = after == std::string_view::npos || separates(rest_[after]) ||
                           rest_[after] == '\n' || rest_[after] == '#';
    return ends_cell ? close + 1 : 0;
}

size_t RowReader::unquoted_size() const {
    size_t size = 0;
    for (; size < rest_.size() && rest_[size] != '\n' && !separates(rest_[size]); ++size) {
        if (rest_[size] == '#' && table_separator_ == 0 && (size == 0 || rest_[size - 1] == ' ')) {
            break;
        }
    }
    return size;
}

void RowReader::skip_spaces() {
    while (rest_.starts_with(' ')) {
        rest_.remove_prefix(1);
    }
}

void RowReader::skip_line() {
    take_line(rest_);
    ++line_;
}

std::string_view take_token(std::string_view& text) {
    const bool opens = text.starts_with('"') || text.starts_with('\'');
    const size_t close = opens ? text.find(text.front(), 1) : std::string_view::npos;
    const bool quoted =
        close != std::string_view::npos && (close + 1 == text.size() || text[close + 1] == ' ');
    const size_t size = quoted ? close + 1 : std::min(text.find(' '), text.size());
    const std::string_view token = quoted ? trimmed(text.substr(1, close - 1)) : text.substr(0, size);
    text = trimmed(text.substr(size));
    return token;
}

bool is_named(std::string_view text, std::string_view name) {
    return std::equal(text.begin(), text.end(), name.begin(), name.end(), [](char byte, char wanted) {
        return (byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte) == wanted;
    });
}

}  // namespace inkling
