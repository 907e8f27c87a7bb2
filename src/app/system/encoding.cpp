#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "inkling/app/system/files.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

class Utf8Converter {
public:
    explicit Utf8Converter(const char* encoding) : handle_(iconv_open("UTF-8", encoding)) {
        if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
            throw Error(tr("this system cannot read {} text", encoding));
        }
    }
    Utf8Converter(const Utf8Converter&) = delete;
    Utf8Converter& operator=(const Utf8Converter&) = delete;
    ~Utf8Converter() { iconv_close(handle_); }

    // False if the bytes are not of this encoding.
    bool append(std::string_view bytes, std::string& text) {
        char* in = const_cast<char*>(bytes.data());
        size_t in_left = bytes.size();
        while (in_left > 0) {
            char* out = buffer_.data();
            size_t out_left = buffer_.size();
            const bool stopped = iconv(handle_, &in, &in_left, &out, &out_left) == static_cast<size_t>(-1);
            if (stopped && errno != E2BIG) {
                return false;
            }
            text.append(buffer_.data(), out);
        }
        return true;
    }

private:
    iconv_t handle_;
    std::array<char, 1 << 15> buffer_{};
};

Error not_text(std::string_view name) {
    return Error{tr("{}: is binary data or in an unknown encoding; save it as plain text in UTF-8", name)};
}

std::string from_utf16(std::string_view bytes, std::string_view name) {
    std::string text;
    if (!Utf8Converter("UTF-16").append(bytes, text)) {
        throw Error(tr("{}: its UTF-16 text is damaged or cut short", name));
    }
    return text;
}

// Line by line, because a UTF-8 file that an old editor added to holds both encodings.
std::string from_windows_1252(std::string_view bytes, std::string_view name) {
    Utf8Converter converter("WINDOWS-1252");
    std::string text;
    for (const auto* end = bytes.end(); !bytes.empty();) {
        const std::string_view line = take_line(bytes);
        if (is_utf8(line)) {
            text += line;
        } else if (!converter.append(line, text)) {
            throw not_text(name);
        }
        text += line.end() == end ? "" : "\n";
    }
    return text;
}

// Almost any bytes are Windows-1252, so control codes are what tells it from binary data.
bool has_control_codes(std::string_view bytes) {
    return std::any_of(bytes.begin(), bytes.end(), [](unsigned char byte) {
        return byte < ' ' && byte != '\x1b' && (byte < '\t' || byte > '\r');
    });
}

void unify_line_endings(std::string& text) {
    size_t kept = std::min(text.find('\r'), text.size());
    for (size_t at = kept; at < text.size(); ++at) {
        // CR CR LF is what a CSV writer leaves in a file opened as text on Windows.
        const std::string_view rest = std::string_view(text).substr(at);
        if (text[at] != '\r') {
            text[kept++] = text[at];
        } else if (!rest.starts_with("\r\n") && !rest.starts_with("\r\r\n")) {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

}  // namespace

std::string decode_text(std::string bytes, std::string_view name) {
    constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
    constexpr char kDosEndOfFile = '\x1a';
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        bytes = from_utf16(bytes, name);
    }
    if (bytes.starts_with(kUtf8Mark)) {
        bytes.erase(0, kUtf8Mark.size());
    }
    if (bytes.ends_with(kDosEndOfFile)) {
        bytes.pop_back();
    }
    // These two formats can be made of printable bytes alone, and are full of words that are not the list's.
    if (bytes.find('\0') != std::string::npos || bytes.starts_with("%PDF-") || bytes.starts_with("{\\rtf")) {
        throw not_text(name);
    }
    unify_line_endings(bytes);
    if (is_utf8(bytes)) {
        return bytes;
    }
    if (has_control_codes(bytes)) {
        throw not_text(name);
    }
    return from_windows_1252(bytes, name);
}

}  // namespace inkling::app
