#pragma once

#include <filesystem>
#include <memory>

#include "inkling/core/base/translate.h"

namespace inkling::app {

// From a compiled gettext catalogue (.mo). Throws an Error that names the file if it is not one.
std::unique_ptr<Catalogue> read_catalogue(const std::filesystem::path& file);

// Speaks through the file that the variable INKLING_CATALOGUE names, if it is set, so that a translator can
// try their work. Throws as `read_catalogue` does.
void load_trial_catalogue();

}  // namespace inkling::app
