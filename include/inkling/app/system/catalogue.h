#pragma once

#include <filesystem>
#include <memory>

#include "inkling/core/base/translate.h"

namespace inkling::app {

// From a compiled gettext catalogue (.mo). Throws an Error that names the file if it is not one.
std::unique_ptr<Catalogue> read_catalogue(const std::filesystem::path& file);

}  // namespace inkling::app
