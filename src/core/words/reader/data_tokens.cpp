#include "core/words/reader/data_tokens.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/words/reader/cells.h"
#include "inkling/core/base/ascii.h"
#include "inkling/core/base/text.h"

namespace inkling {
namespace {

bool is_name_byte(char byte) {
    return is_ascii_letter(byte) || is_ascii_digit(byte) || byte == '_' || byte == '.' || byte == '-' ||
           byte == '+' || static_cast<unsigned char>(byte) >= 0x80;
}

}  // namespace

bool DataToken::is_constant() const {
    return kind == Kind::name && (text == "null" || text == "true" || text == "false");
}

std::string_view DataTokens::advance(size_t size) {
    const std::string_view passed = rest_.substr(0, size);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
    return passed;
}

void DataTokens::skip_blanks() {
    for (;;) {
        advance(rest_.find_first_not_of(" \t\r\n"));
        if (rest_.starts_with("/*")) {
            advance(rest_.find("*/"));
            advance(2);
        } else if (rest_.starts_with('#') || rest_.starts_with("//") || rest_.starts_with("```")) {
            advance(rest_.find('\n'));
        } else {
            return;
        }
    }
}

// One that is not closed ends with its line.
std::string_view DataTokens::take_quoted() {
    const char quote = advance(1).front();
    size_t size = 0;
    while (size < rest_.size() && rest_[size] != quote && rest_[size] != '\n') {
        size += rest_[size] == '\\' ? 2 : 1;
    }
    const std::string_view text = advance(size);
    advance(1);
    return text;
}

DataToken DataTokens::take() {
    using Kind = DataToken::Kind;
    skip_blanks();
    const int line = line_;
    if (rest_.empty()) {
        return {Kind::end, {}, line};
    }
    const char first = rest_.front();
    DataToken token{.line = line};
    if (first == '"' || first == '\'') {
        token = {Kind::text, take_quoted(), line};
    } else if (is_name_byte(first)) {
        token.text = advance(std::ranges::find_if_not(rest_, is_name_byte) - rest_.begin());
        token.kind = is_number(token.text) ? Kind::number : Kind::name;
    } else if (first == '[' || first == '{' || first == '(') {
        return {Kind::open, advance(1), line};
    } else {
        return {first == ']' || first == '}' || first == ')' ? Kind::close : Kind::sign, advance(1), line};
    }
    skip_blanks();
    if (rest_.starts_with(':') || rest_.starts_with('=')) {
        token.kind = Kind::key;
        advance(rest_.starts_with("=>") ? 2 : 1);
    }
    return token;
}

std::string unescaped(std::string_view text) {
    const auto json = nlohmann::json::parse(std::string(1, '"').append(text).append(1, '"'), nullptr, false);
    if (json.is_string()) {
        return json.get<std::string>();
    }
    // Other languages escape a single quote too.
    std::string plain(text);
    std::erase(plain, '\\');
    return plain;
}

}  // namespace inkling
