#pragma once

#include <functional>
#include <string>

#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

struct Question {
    std::string title;
    std::string consequence;
    std::string yes;
    std::string no;
};

// Before something that cannot be undone. Enter and Escape both say no. A yes leaves the page, and then acts.
void ask_first(ScreenHost& host, const Question& question, std::function<void()> action);

}  // namespace inkling::gui
