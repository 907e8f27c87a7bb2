#pragma once

#include <string>

namespace inkling::app {

// The half-typed row. It is no part of the game until it is submitted.
class Draft {
public:
    static constexpr char32_t kEmpty = U'\0';
    static constexpr char32_t kBlank = U'_';

    explicit Draft(int length = 0) : cells_(length, kEmpty) {}

    // Overwrites the cell at the cursor and moves on. False if the cursor is past the end.
    bool type(char32_t letter);
    // Clears the cell at the cursor if it holds something, and otherwise the one before it.
    void backspace();
    void erase();
    void clear() { *this = Draft(length()); }
    // Stays within the row; only typing moves past its end.
    void move_to(int place);

    [[nodiscard]] int length() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] int cursor() const { return cursor_; }
    char32_t operator[](int place) const { return cells_[place]; }
    [[nodiscard]] bool empty() const { return cells_.find_first_not_of(kEmpty) == std::u32string::npos; }
    // Without gaps and blanks, so that a row with any is too short to play.
    [[nodiscard]] std::string letters() const;

private:
    std::u32string cells_;
    int cursor_ = 0;
};

}  // namespace inkling::app
