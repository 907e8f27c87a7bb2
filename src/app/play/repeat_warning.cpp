#include "inkling/app/play/repeat_warning.h"

#include <algorithm>
#include <utility>

#include "inkling/core/base/translate.h"

namespace inkling::app {

std::optional<std::string> RepeatWarning::check(const Round& round, const std::string& letters) {
    const auto played = std::ranges::find(round.guesses(), letters, &Word::text);
    // A guess that the rules forbid gets their refusal at once.
    if (std::exchange(warned_, "") == letters || played == round.guesses().end() || round.check(*played)) {
        return std::nullopt;
    }
    warned_ = letters;
    return tr("You already played {word}. Press Enter again to play it anyway.", letters);
}

}  // namespace inkling::app
