#pragma once

#include <filesystem>

#include "inkling/app/system/write_file.h"

namespace inkling::cli {

// The file of --save or --tree.
class OutputFile : public app::GrowingFile {
public:
    // Throws an Error that names the file if it cannot be opened, or is the history in `data_dir`.
    OutputFile(const std::filesystem::path& file, const std::filesystem::path& data_dir);
};

}  // namespace inkling::cli
