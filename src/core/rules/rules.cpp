#include "inkling/core/rules/rules.h"

#include "inkling/core/base/translate.h"
#include "inkling/core/rules/word.h"

namespace inkling {

std::optional<std::string> Rules::fault() const {
    if (length < kMinLength || length > kMaxLength) {
        return tr("the length must be from {} to {}, not {}", kMinLength, kMaxLength, length);
    }
    if (turns < 1 || turns > kMaxTurns) {
        return tr("the turns must be from 1 to {}, not {}", kMaxTurns, turns);
    }
    if (boards != 1 && boards != 2 && boards != 4 && boards != 8) {
        return tr("there can be 1, 2, 4 or 8 boards, not {}", boards);
    }
    if (boards > 1 && adversary) {
        return tr("--adversary plays on one board, not on {} boards", boards);
    }
    if (boards > 1 && difficulty != Difficulty::normal) {
        return tr("{} needs one board, not {} boards", difficulty == Difficulty::hard ? "--hard" : "--ultra",
                  boards);
    }
    return std::nullopt;
}

}  // namespace inkling
