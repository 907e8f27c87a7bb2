#include <wx/strconv.h>

#include <algorithm>
#include <array>

#include "inkling/app/system/files.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

// Empty if the bytes are not of that encoding.
std::string as_utf8(std::string_view bytes, const wxMBConv& encoding) {
    std::wstring wide(bytes.size(), L'\0');
    const size_t length = encoding.ToWChar(wide.data(), wide.size(), bytes.data(), bytes.size());
    // wxWidgets reads two low surrogates as a character beyond Unicode, and then asserts on it.
    const auto beyond_unicode = [](char32_t unit) { return unit > U'\U0010FFFF'; };
    if (length == wxCONV_FAILED || std::any_of(wide.data(), wide.data() + length, beyond_unicode)) {
        return {};
    }
    constexpr size_t kMostBytesEach = 4;
    std::string text(length * kMostBytesEach, '\0');
    const size_t size = wxConvUTF8.FromWChar(text.data(), text.size(), wide.data(), length);
    text.resize(size == wxCONV_FAILED ? 0 : size);
    return text;
}

Error not_text(std::string_view name) {
    return Error{
        tr("{file}: is binary data or in an unknown encoding; save it as plain text in UTF-8", name)};
}

std::string from_utf16(std::string_view bytes, const wxMBConv& byte_order, std::string_view name) {
    std::string text = as_utf8(bytes, byte_order);
    if (text.empty()) {
        throw Error(tr("{file}: its UTF-16 text is damaged or cut short", name));
    }
    return text;
}

// Line by line, because a UTF-8 file that an old editor added to holds both encodings. wxConvAuto would take
// all of it for Windows-1252, and garble the rest.
std::string from_windows_1252(std::string_view bytes, std::string_view name) {
    // Each byte is converted once, since a call for each line costs more than reading its word.
    const wxCSConv windows_1252(wxFONTENCODING_CP1252);
    std::array<std::string, 256> characters;
    for (size_t byte = 0; byte < characters.size(); ++byte) {
        characters[byte] = as_utf8(std::string(1, static_cast<char>(byte)), windows_1252);
    }
    std::string text;
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
        bytes.remove_prefix(line.size());
        if (is_utf8(line)) {
            text += line;
            continue;
        }
        for (const unsigned char byte : line) {
            if (characters[byte].empty()) {
                throw not_text(name);
            }
            text += characters[byte];
        }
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
    if (bytes.starts_with("\xFF\xFE")) {
        bytes = from_utf16(bytes, wxMBConvUTF16LE(), name);
    } else if (bytes.starts_with("\xFE\xFF")) {
        bytes = from_utf16(bytes, wxMBConvUTF16BE(), name);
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
