#pragma once

#include "inkling/gui/forms/column.h"
#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// Export, import, another history and starting afresh.
void add_history_card(Column& column, ScreenHost& host);

}  // namespace inkling::gui
