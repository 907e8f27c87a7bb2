#pragma once

#include "inkling/gui/forms/column.h"
#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// The top of the latest month's ranking, and the way to the Friends page.
void add_friends_summary(Column& column, ScreenHost& host);

}  // namespace inkling::gui
