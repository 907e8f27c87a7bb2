#pragma once

#include <string>

#include "inkling/core/error.h"

namespace inkling::test {

// The message of the Error that the action throws.
template <typename Action>
std::string error_of(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

}  // namespace inkling::test
