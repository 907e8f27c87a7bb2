#pragma once

#include <string>

#include "inkling/core/base/error.h"

namespace inkling::test {

// The message of the Error that the action throws.
// A fault of any other kind passes through, and fails the test.
template <typename Fault = Error, typename Action>
std::string error_of(const Action& action) {
    try {
        action();
    } catch (const Fault& error) {
        return error.what();
    }
    return "(no error)";
}

}  // namespace inkling::test
