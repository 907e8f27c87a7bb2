#include "inkling/app/system/files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "inkling/app/system/file_system.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

Error unreadable(const std::filesystem::path& file, int cause) {
    return Error{
        tr("{file}: cannot be read: {cause}", printable_path(file), std::generic_category().message(cause))};
}

Error too_large(const std::filesystem::path& file, size_t limit) {
    return Error{tr("{file}: is too large: the limit is {size} MiB", printable_path(file), limit >> 20)};
}

// Pipes and devices have no size until they end.
size_t known_size(const std::filesystem::path& file) {
    std::error_code unknown;
    const auto size = std::filesystem::file_size(file, unknown);
    return unknown ? 0 : size;
}

std::string_view utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ? bytes.substr(0, 2) : "";
}

// Where the last comma from `first` on begins; 0 if there is none.
size_t last_comma(std::string_view bytes, size_t first) {
    const std::string_view mark = utf16_mark(bytes);
    std::string_view comma = ",";
    if (!mark.empty()) {
        comma = {mark == "\xFF\xFE" ? ",\0" : "\0,", 2};
    }
    for (size_t end = bytes.size() - bytes.size() % comma.size(); end > first + mark.size() + comma.size();
         end -= comma.size()) {
        if (bytes.substr(0, end).ends_with(comma)) {
            return end - comma.size();
        }
    }
    return 0;
}

}  // namespace

std::string read_file(const std::filesystem::path& file, size_t limit) {
    const size_t expected = known_size(file);
    if (expected > limit) {
        throw too_large(file, limit);
    }
    const FileStream stream = open_stream(file, "rb");
    if (!stream) {
        throw unreadable(file, errno);
    }
    constexpr size_t kPipeBytes = size_t{1} << 16;
    std::string bytes;
    // Asking for a byte more than expected finds the end in one read.
    for (size_t wanted = expected + 1; std::feof(stream.get()) == 0; wanted = kPipeBytes) {
        const size_t had = bytes.size();
        bytes.resize(std::min(had + wanted, limit + 1));
        bytes.resize(had + std::fread(bytes.data() + had, 1, bytes.size() - had, stream.get()));
        if (std::ferror(stream.get()) != 0) {
            throw unreadable(file, errno);
        }
        if (bytes.size() > limit) {
            throw too_large(file, limit);
        }
    }
    return bytes;
}

std::string read_text_file(const std::filesystem::path& file) {
    return decode_text(read_file(file), printable_path(file));
}

TextStream::TextStream(std::filesystem::path file)
    : file_(std::move(file)), stream_(open_stream(file_, "rb")) {
    if (!stream_) {
        throw unreadable(file_, errno);
    }
}

std::string TextStream::next() {
    constexpr size_t kPieceBytes = size_t{1} << 18;
    for (;;) {
        const size_t had = bytes_.size();
        bytes_.resize(had + kPieceBytes);
        bytes_.resize(had + std::fread(bytes_.data() + had, 1, kPieceBytes, stream_.get()));
        if (std::ferror(stream_.get()) != 0) {
            throw unreadable(file_, errno);
        }
        if (bytes_.size() > kMaxFileBytes) {
            throw Error(tr("{file}: has more than {size} MiB in one piece", printable_path(file_),
                           kMaxFileBytes >> 20));
        }
        if (std::feof(stream_.get()) != 0) {
            return decode_text(std::exchange(bytes_, {}), printable_path(file_));
        }
        if (const size_t end = last_comma(bytes_, had); end > 0) {
            std::string piece = bytes_.substr(0, end);
            const size_t mark = utf16_mark(bytes_).size();
            bytes_.erase(mark, end - mark);
            return decode_text(std::move(piece), printable_path(file_));
        }
        if (had == 0 && known_size(file_) > kMaxFileBytes) {
            throw Error(tr("{file}: is over {size} MiB, and does not begin as an export does",
                           printable_path(file_), kMaxFileBytes >> 20));
        }
    }
}

}  // namespace inkling::app
