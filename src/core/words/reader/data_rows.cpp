#include "core/words/reader/data_rows.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/words/reader/cells.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/json.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

using TokenKind = DataToken::Kind;

constexpr size_t kUnnamedColumns = 8;
// The last takes all further names.
constexpr size_t kMostDataColumns = 64;
constexpr int kMostTokensAhead = 200;

// After a bracket: "[Animals]" and "[1] apple" begin lists of text.
bool opens_data(DataTokens tokens) {
    const DataToken first = tokens.take();
    return first.kind == TokenKind::text || first.kind == TokenKind::open || first.kind == TokenKind::key;
}

// What begins as JSON is held to it, so that a fault is named and not read around.
void check_if_json(std::string_view text, std::string_view name) {
    DataTokens tokens(text);
    const DataToken open = tokens.take();
    if (open.kind != TokenKind::open || open.text == "(") {
        return;
    }
    const std::string_view json = text.substr(open.text.data() - text.data());
    const size_t first = json.find_first_not_of("[{ \t\n");
    if (first != std::string_view::npos && json[first] != '"') {
        return;
    }
    for (int depth = 1; depth > 0 && !tokens.rest().empty();) {
        const TokenKind kind = tokens.take().kind;
        depth += static_cast<int>(kind == TokenKind::open) - static_cast<int>(kind == TokenKind::close);
    }
    // Empty lines stand in for those above, to keep the line numbers true.
    check_json(std::string(open.line - 1, '\n').append(json.substr(0, json.size() - tokens.rest().size())),
               name);
}

}  // namespace

bool is_data(std::string_view text) {
    DataTokens tokens(text);
    DataToken before = tokens.take();
    if (before.kind == TokenKind::open && before.text != "(" &&
        (opens_data(tokens) || trimmed(tokens.rest()).size() <= 1)) {
        return true;
    }
    // An assignment: "words = [", with a type or a call in between.
    int assigning_line = 0;
    for (int seen = 0; seen < kMostTokensAhead && before.kind != TokenKind::end; ++seen) {
        const std::string_view passed(before.text.data(), tokens.rest().data());
        const bool assigns = (before.kind != TokenKind::text && passed.find('=') != std::string_view::npos) ||
                             before.text == "default";
        assigning_line = assigns ? before.line : assigning_line;
        const DataToken token = tokens.take();
        const bool remark = token.text == "(" && !assigns && *(token.text.data() - 1) == ' ';
        if (token.kind == TokenKind::open && before.line == assigning_line && !remark && opens_data(tokens)) {
            return true;
        }
        before = token;
    }
    return false;
}

// The start of a bracket, as far as it is looked into.
struct DataRows::Outline {
    int keys = 0;
    int values = 0;
    int phrases = 0;
    int brackets = 0;
    bool names_words = false;
    bool names_clues = false;
    DataToken first_value;
};

DataRows::DataRows(std::string_view text, std::string_view name, const Terms& terms)
    : text_(text), name_(name), terms_(&terms), tokens_(text), names_(kUnnamedColumns) {
    check_if_json(text, name);
}

void DataRows::read(const RowReceiver& receive) {
    receive_ = &receive;
    tokens_ = DataTokens(text_);
    // Only what a file begins with or assigns is data. The rest of a program is not.
    DataToken variable;
    bool expected = true;
    bool follows_value = false;
    for (DataToken token = tokens_.take(); token.kind != TokenKind::end; token = tokens_.take()) {
        if (token.kind == TokenKind::open && expected && opens_data(tokens_)) {
            read_bracket({.name = variable.text,
                          .depth = 1,
                          .in_array = follows_value || (variable.text.empty() && is_followed_by_another())});
            follows_value = expected = variable.text.empty();
            variable = {};
        } else if (token.kind == TokenKind::key || token.text == "=" || token.text == "default") {
            // In "words: string[] =" the first of them is the name.
            variable = token.kind == TokenKind::key && variable.line != token.line ? token : variable;
            expected = true;
        } else if (token.text == ";" || token.kind == TokenKind::text || token.kind == TokenKind::number) {
            expected = false;
        }
    }
}

// As a line of JSON is.
bool DataRows::is_followed_by_another() const {
    constexpr size_t kLongestLine = 4096;
    std::string_view rest = tokens_.rest().substr(0, kLongestLine);
    return trimmed(take_line(rest)).ends_with('}') && DataTokens(rest).peek().text == "{";
}

DataRows::Outline DataRows::outline() {
    Outline shape;
    DataTokens ahead = tokens_;
    for (int depth = 1, seen = 0; depth > 0 && seen < kMostTokensAhead; ++seen) {
        const DataToken token = ahead.take();
        if (token.kind == TokenKind::open) {
            shape.brackets += depth++ == 1 ? 1 : 0;
        } else if (token.kind == TokenKind::close || token.kind == TokenKind::end) {
            --depth;
        } else if (depth == 1 && token.kind == TokenKind::key) {
            ++shape.keys;
            shape.names_words = shape.names_words || key_named(token.text).words;
            shape.names_clues = shape.names_clues || key_named(token.text).clues;
        } else if (depth == 1 && token.is_value()) {
            shape.first_value = shape.values++ == 0 ? token : shape.first_value;
            shape.phrases += trimmed(token.text).find(' ') != std::string_view::npos ? 1 : 0;
        }
    }
    return shape;
}

void DataRows::read_bracket(const Place& place) {
    if (place.depth > kMaxJsonDepth) {
        throw Error(tr("{file}: line {line}: JSON is nested more than {depth} deep", name_,
                       tokens_.peek().line, kMaxJsonDepth));
    }
    const Outline shape = outline();
    if (shape.keys == 0) {
        read_array(place);
        return;
    }
    // A record's keys are names, and a map's are words: {"answer": "reply", "back": "rear", ...} is a map.
    constexpr int kMostKeysOfLoneRecord = 2;
    const bool mixed = shape.brackets > 0 && (shape.values > 0 || shape.names_words);
    const bool named = shape.names_words && (place.in_array || shape.keys <= kMostKeysOfLoneRecord);
    if (place.aside || mixed || named || (place.in_array && shape.keys > 1)) {
        read_record(place, shape, {});
    } else {
        read_map(place);
    }
}

void DataRows::read_array(const Place& place) {
    const bool is_row = place.in_array && !place.aside;
    const size_t column = is_row ? 0 : column_named(place.name);
    Row row{.partial = true};
    for (DataToken token = take_within(); token.kind != TokenKind::close; token = take_within()) {
        if (token.kind == TokenKind::open) {
            read_bracket({place.name, place.depth + 1, true, place.aside});
        } else if (token.is_value() && is_row && !token.is_constant()) {
            put(row, row.cells.size(), token);
        } else if (token.is_value() && !is_row) {
            put(row, column, token);
        }
        if (!row.cells.empty() && (!is_row || row.cells.size() == kUnnamedColumns)) {
            (*receive_)(row);
            row.cells.clear();
        }
    }
    if (!row.cells.empty()) {
        (*receive_)(row);
    }
}

void DataRows::read_record(const Place& place, const Outline& shape, const DataToken& own_key) {
    Row row{.partial = !place.in_array || place.aside};
    if (own_key.kind == TokenKind::key) {
        put(row, 0, own_key);
    }
    const bool has_word = shape.names_words || own_key.kind == TokenKind::key;
    std::string_view key;
    for (DataToken token = take_within(); token.kind != TokenKind::close; token = take_within()) {
        if (token.kind == TokenKind::key) {
            key = place.aside ? place.name : token.text;
        } else if (token.kind == TokenKind::open) {
            const Key named = key_named(key);
            if (const DataToken clue = named.clues ? outline().first_value : DataToken(); clue.is_value()) {
                put(row, column_named(key), clue);
            }
            row.partial = row.partial || named.words;
            read_bracket({key, place.depth + 1, false, place.aside || (has_word && !named.words)});
        } else if (token.is_value() && !token.is_constant() &&
                   (has_word || shape.brackets == 0 || place.in_array)) {
            put(row, column_named(key), token);
        }
    }
    has_fields_ = has_fields_ || row.filled() > 1;
    if (!row.cells.empty()) {
        (*receive_)(row);
    }
}

void DataRows::read_map(const Place& place) {
    DataToken key;
    for (DataToken token = take_within(); token.kind != TokenKind::close; token = take_within()) {
        if (token.kind == TokenKind::key) {
            key = token;
        } else if (token.kind == TokenKind::open) {
            read_member_of_map(key, {.name = key.text, .depth = place.depth + 1});
        } else if (token.is_value()) {
            give_pair(key, token);
        }
    }
}

// The key is a word if its bracket describes it, and otherwise names a group of words.
void DataRows::read_member_of_map(const DataToken& key, const Place& place) {
    const Outline shape = outline();
    if (place.depth <= kMaxJsonDepth && shape.keys > 0 && (shape.names_words || shape.names_clues)) {
        read_record(place, shape, shape.names_words ? DataToken() : key);
    } else if (shape.keys == 0 && shape.values > 0 && shape.phrases == shape.values) {
        give_pair(key, shape.first_value);
        for (int depth = 1; depth > 0;) {
            const TokenKind kind = take_within().kind;
            depth += static_cast<int>(kind == TokenKind::open) - static_cast<int>(kind == TokenKind::close);
        }
    } else {
        read_bracket(place);
    }
}

void DataRows::give_pair(const DataToken& key, const DataToken& value) {
    Row row;
    put(row, 0, key);
    if (!value.is_constant()) {
        put(row, 1, value);
    }
    has_fields_ = true;
    (*receive_)(row);
}

DataToken DataRows::take_within() {
    const DataToken token = tokens_.take();
    if (token.kind == TokenKind::end) {
        throw Error(tr("{file}: line {line}: the JSON is cut short", name_, token.line));
    }
    return token;
}

DataRows::Key DataRows::key_named(std::string_view name) {
    if (const auto known = keys_.find(name); known != keys_.end()) {
        return known->second;
    }
    const Key key{terms_->names_words(name) >= Naming::whole, terms_->names_clues(name) >= Naming::whole};
    if (keys_.size() < kMostDataColumns) {
        keys_.emplace(name, key);
    }
    return key;
}

size_t DataRows::column_named(std::string_view name) {
    const auto known = std::ranges::find(names_, name);
    if (known == names_.end() && names_.size() < kMostDataColumns) {
        names_.emplace_back(name);
        return names_.size() - 1;
    }
    return std::min<size_t>(known - names_.begin(), kMostDataColumns - 1);
}

void DataRows::put(Row& row, size_t column, const DataToken& token) {
    std::string_view text = token.text;
    if (token.is_constant()) {
        // In brackets, so that they are reported and not taken for the words NULL, TRUE and FALSE.
        text = made_.emplace_back(fmt::format("({})", text));
    } else if (text.find('\\') != std::string_view::npos) {
        text = made_.emplace_back(unescaped(text));
    }
    if (row.cells.empty()) {
        row.line = token.line;
        row.text = text;
    }
    row.cells.resize(std::max(row.cells.size(), column + 1));
    row.cells[column] = {trimmed(text), true};
}

}  // namespace inkling
