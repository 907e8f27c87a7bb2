#pragma once

#include <csignal>

namespace inkling::cli {

// Handles one signal for as long as it lives.
class SignalHandler {
public:
    SignalHandler(int number, void (*handle)(int)) : number_(number), before_(std::signal(number, handle)) {}
    ~SignalHandler() { std::signal(number_, before_); }
    SignalHandler(const SignalHandler&) = delete;
    SignalHandler& operator=(const SignalHandler&) = delete;

private:
    int number_;
    void (*before_)(int);
};

}  // namespace inkling::cli
