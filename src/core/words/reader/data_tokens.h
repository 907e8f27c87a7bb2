#pragma once

#include <string>
#include <string_view>

namespace inkling {

// A piece of JSON, or of a list as a program's source has it.
struct DataToken {
    enum class Kind { end, open, close, key, text, number, name, sign };

    Kind kind = Kind::end;
    std::string_view text;  // of a key or a text: without its quotes, but with its escapes
    int line = 0;

    [[nodiscard]] bool is_value() const {
        return kind == Kind::text || kind == Kind::number || is_constant();
    }
    // null, true or false.
    [[nodiscard]] bool is_constant() const;
};

// Passes over comments. It holds nothing but its place, so a copy looks ahead.
class DataTokens {
public:
    explicit DataTokens(std::string_view text) : rest_(text) {}

    // A text or a name before ":", "=" or "=>" is a key.
    DataToken take();
    [[nodiscard]] DataToken peek() const { return DataTokens(*this).take(); }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    void skip_blanks();
    std::string_view advance(size_t size);
    std::string_view take_quoted();

    std::string_view rest_;
    int line_ = 1;
};

std::string unescaped(std::string_view text);

}  // namespace inkling
