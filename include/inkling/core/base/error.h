#pragma once

#include <stdexcept>

namespace inkling {

// A fault that the player can act on. Its text is one line that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A wrong command line, which scripts tell from other faults by exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

}  // namespace inkling
