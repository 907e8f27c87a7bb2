#include <wx/strconv.h>

#include <algorithm>

#include "inkling/app/system/files.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

// False if the bytes are not of that encoding.
bool append_as_utf8(std::string_view bytes, const wxMBConv& encoding, std::string& text) {
    std::wstring wide(bytes.size(), L'\0');
    const size_t length = encoding.ToWChar(wide.data(), wide.size(), bytes.data(), bytes.size());
    // wxWidgets reads two low surrogates as a character beyond Unicode, and then asserts on it.
    if (length == wxCONV_FAILED ||
        std::ranges::any_of(wide, [](char32_t unit) { return unit > U'\U0010FFFF'; })) {
        return false;
    }
    size_t size = 0;
    const auto utf8 = wxConvUTF8.cWC2MB(wide.data(), length, &size);
    text.append(utf8.data(), size);
    return size > 0;
}

Error not_text(std::string_view name) {
    return Error{
        tr("{file}: is binary data or in an unknown encoding; save it as plain text in UTF-8", name)};
}

std::string from_utf16(std::string_view bytes, const wxMBConv& byte_order, std::string_view name) {
    std::string text;
    if (!append_as_utf8(bytes, byte_order, text) || !is_utf8(text)) {
        throw Error(tr("{file}: its UTF-16 text is damaged or cut short", name));
    }
    return text;
}

// Line by line, because a UTF-8 file that an old editor added to holds both encodings. wxConvAuto
// would take all of it for Windows-1252, and garble the rest.
std::string from_windows_1252(std::string_view bytes, std::string_view name) {
    const wxCSConv windows_1252(wxFONTENCODING_CP1252);
    std::string text;
    for (const char* end = bytes.data() + bytes.size(); !bytes.empty();) {
        const std::string_view line = take_line(bytes);
        if (is_utf8(line)) {
            text += line;
        } else if (!append_as_utf8(line, windows_1252, text)) {
            throw not_text(name);
        }
        text += line.data() + line.size() == end ? "" : "\n";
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
