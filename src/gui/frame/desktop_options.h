#pragma once

#include "inkling/gui/screens/app_context.h"

namespace inkling::gui {

// Throws UsageError.
DesktopOptions read_desktop_options(int argc, const char* const* argv);

}  // namespace inkling::gui
