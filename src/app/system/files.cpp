#include "inkling/app/system/files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

Error unreadable(const std::filesystem::path& file, int cause) {
    return Error{
        tr("{}: cannot be read: {}", printable(file.string()), std::generic_category().message(cause))};
}

Error too_large(const std::filesystem::path& file) {
    return Error{tr("{}: is too large: the limit is {} MiB", printable(file.string()), kMaxFileBytes >> 20)};
}

// Pipes and devices have no size until they end.
size_t known_size(const std::filesystem::path& file) {
    std::error_code unknown;
    const auto size = std::filesystem::file_size(file, unknown);
    return unknown ? 0 : size;
}

}  // namespace

std::string read_file(const std::filesystem::path& file) {
    const size_t expected = known_size(file);
    if (expected > kMaxFileBytes) {
        throw too_large(file);
    }
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"),
                                                                 &std::fclose);
    if (!stream) {
        throw unreadable(file, errno);
    }
    constexpr size_t kPipeBytes = size_t{1} << 16;
    std::string bytes;
    // Asking for a byte more than expected finds the end in one read.
    for (size_t wanted = expected + 1; std::feof(stream.get()) == 0; wanted = kPipeBytes) {
        const size_t had = bytes.size();
        bytes.resize(std::min(had + wanted, kMaxFileBytes + 1));
        bytes.resize(had + std::fread(bytes.data() + had, 1, bytes.size() - had, stream.get()));
        if (std::ferror(stream.get()) != 0) {
            throw unreadable(file, errno);
        }
        if (bytes.size() > kMaxFileBytes) {
            throw too_large(file);
        }
    }
    return bytes;
}

std::string read_text_file(const std::filesystem::path& file) {
    return decode_text(read_file(file), printable(file.string()));
}

}  // namespace inkling::app
