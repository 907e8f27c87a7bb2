#pragma once

namespace inkling::gui {

// The whole desktop program. Returns its exit status.
int run_application(int argc, char** argv);

}  // namespace inkling::gui
