#pragma once

#include <optional>
#include <string>

#include "inkling/core/rules/round.h"

namespace inkling::app {

// A guess that was already played tells nothing new, so the window asks for a second Enter.
class RepeatWarning {
public:
    // Before each attempt to play these letters. The warning, if it is to be given in place of playing them.
    std::optional<std::string> check(const Round& round, const std::string& letters);

private:
    std::string warned_;
};

}  // namespace inkling::app
