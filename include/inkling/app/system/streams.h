#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace inkling::app {

// Call first. Afterwards a closed pipe, a closed stream or a file size limit is an error and not a crash.
void prepare_streams();

bool is_terminal(std::FILE* stream);
bool is_pipe(std::FILE* stream);

// The program's name and its arguments. Where they are bytes, they pass unchanged, as file names must.
std::vector<std::string> utf8_arguments(int argc, char** argv);

}  // namespace inkling::app
