#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

namespace inkling::cli {

// The file of --save or --tree. It is opened at once, so that a bad path shows before the work is done,
// but keeps what it held until the first `write`.
class OutputFile {
public:
    // Throws an Error that names the file if it cannot be opened, or is the history in `data_dir`.
    OutputFile(std::filesystem::path path, const std::filesystem::path& data_dir);

    // A failure waits for `check`, so that a full disk cuts no game or answer short.
    void write(const std::string& text);
    // Throws an Error that names the file if anything was not written.
    void check() const;

private:
    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_{nullptr, &std::fclose};
    bool emptied_ = false;
    int fault_ = 0;  // the first errno
};

}  // namespace inkling::cli
