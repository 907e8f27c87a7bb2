#pragma once

#include <vector>

namespace inkling::cli {

// Runs the game or the command that the arguments name, or prints the help that they ask for.
// The first argument is the program's name.
void run_command_line(std::vector<const char*> arguments);

}  // namespace inkling::cli
