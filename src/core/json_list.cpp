#include <algorithm>
#include <istream>
#include <nlohmann/json.hpp>

#include "inkling/core/error.h"
#include "inkling/core/json.h"
#include "inkling/core/text.h"
#include "inkling/core/translate.h"
#include "rows.h"
#include "word_list.h"

namespace inkling {
namespace {

// Lets the parser read a text in place, and tells which line it has reached.
class LineCountingBuffer : public std::streambuf {
public:
    explicit LineCountingBuffer(std::string_view text) : counted_(text.data()) {
        char* start = const_cast<char*>(text.data());
        setg(start, start, start + text.size());
    }

    int line() {
        // The parser looks one byte past a number, and that may be the line feed.
        const char* reached = std::max<const char*>(counted_, gptr() - 1);
        line_ += static_cast<int>(std::count(counted_, reached, '\n'));
        counted_ = reached;
        return line_;
    }

private:
    const char* counted_;
    int line_ = 1;
};

// Takes the strings of arrays, and of an object only its "word" or "words". It builds no tree, which would
// take many times the file's size.
class JsonEntries : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonEntries(LineCountingBuffer& source, std::string_view name, const EntryReceiver& receive)
        : source_(source), name_(name), receive_(receive) {}

    bool string(string_t& text) override {
        std::string storage;
        return entry(trimmed(plain_punctuation(text, storage)));
    }
    // In brackets, so that they are reported and not taken for the words NULL, TRUE and FALSE.
    bool null() override { return entry("(null)"); }
    bool boolean(bool value) override { return entry(value ? "(true)" : "(false)"); }
    bool number_integer(number_integer_t value) override { return entry(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return entry(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return entry(text); }
    bool binary(binary_t& /*bytes*/) override { return true; }

    bool start_array(size_t /*size*/) override { return enter(); }
    bool end_array() override { return leave(); }
    bool start_object(size_t /*size*/) override { return enter(); }
    bool key(string_t& key) override {
        Level& level = levels_.back();
        level.wanted = level.within_wanted && names_the_words(trimmed(key));
        level.has_words = level.has_words || level.wanted;
        return true;
    }
    bool end_object() override {
        if (levels_.back().within_wanted && !levels_.back().has_words) {
            throw Error(tr(
                "{}: line {}: a JSON list is an array of words, or has a member named \"word\" or \"words\"",
                name_, source_.line()));
        }
        return leave();
    }
    bool parse_error(size_t /*at*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*fault*/) override {
        return false;
    }

private:
    struct Level {
        bool within_wanted = true;
        bool wanted = true;
        bool has_words = false;
    };

    bool entry(std::string_view text) {
        if (levels_.back().wanted && !text.empty()) {
            receive_(text, source_.line());
        }
        return true;
    }
    bool enter() {
        const bool wanted = levels_.back().wanted;
        levels_.push_back({wanted, wanted});
        return true;
    }
    bool leave() {
        levels_.pop_back();
        return true;
    }

    LineCountingBuffer& source_;
    std::string_view name_;
    const EntryReceiver& receive_;
    std::vector<Level> levels_{1};
};

}  // namespace

bool is_json_list(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with('[') && !text.starts_with('{')) {
        return false;
    }
    // "[Animals]" and "[1] apple" begin lists of text.
    return trimmed(text.substr(1)).find_first_of("\"[]{}") == 0;
}

void read_json_list(std::string_view text, std::string_view name, const EntryReceiver& receive) {
    check_json(text, name);
    LineCountingBuffer source(text);
    std::istream stream(&source);
    JsonEntries entries(source, name, receive);
    nlohmann::json::sax_parse(stream, &entries);
}

}  // namespace inkling
