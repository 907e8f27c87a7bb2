#include "inkling/app/play/draft.h"

#include <algorithm>

#include "inkling/core/base/text.h"

namespace inkling::app {

bool Draft::type(char32_t letter) {
    if (cursor_ == length()) {
        return false;
    }
    cells_[cursor_++] = letter;
    return true;
}

void Draft::backspace() {
    if (cursor_ == length() || cells_[cursor_] == kEmpty) {
        move_to(cursor_ - 1);
    }
    erase();
}

void Draft::erase() {
    if (cursor_ < length()) {
        cells_[cursor_] = kEmpty;
    }
}

void Draft::move_to(int place) {
    cursor_ = std::clamp(place, 0, length() - 1);
}

std::string Draft::letters() const {
    std::u32string typed = cells_;
    std::erase_if(typed, [](char32_t cell) { return cell == kEmpty || cell == kBlank; });
    return to_utf8(typed);
}

}  // namespace inkling::app
