#include "gui/platform/text_fitting.h"

#include <algorithm>

#include "inkling/core/base/text.h"

namespace inkling::gui {
namespace {

// It is empty if not even one character fits.
std::string_view longest_start(std::string_view text, const Fits& fits) {
    // No line on a screen is longer, and a long text must not be measured whole for each of its lines.
    constexpr size_t kMostCharacters = 1000;
    std::vector<std::string_view> starts;
    for (std::string_view rest = text; !rest.empty() && starts.size() < kMostCharacters;) {
        take_character(rest);
        starts.push_back(text.substr(0, text.size() - rest.size()));
    }
    const auto too_long = std::partition_point(starts.begin(), starts.end(), fits);
    return too_long == starts.begin() ? text.substr(0, 0) : *(too_long - 1);
}

std::string_view take_wrapped_line(std::string_view& text, const Fits& fits) {
    std::string_view line = longest_start(text, fits);
    if (const size_t space = text.rfind(' ', line.size());
        line.size() < text.size() && space != std::string_view::npos) {
        line = text.substr(0, space);
        text.remove_prefix(space + 1);
    } else if (line.empty() && !text.empty()) {
        line = text;
        take_character(text);
        line.remove_suffix(text.size());
    } else {
        text.remove_prefix(line.size());
    }
    return line;
}

}  // namespace

std::string cut_short(std::string_view text, const Fits& fits) {
    const auto with_dots = [](std::string_view start) { return std::string(start) + "…"; };
    return with_dots(longest_start(text, [&](std::string_view start) { return fits(with_dots(start)); }));
}

std::vector<std::string_view> break_at_spaces(std::string_view text, const Fits& fits) {
    std::vector<std::string_view> lines;
    do {
        std::string_view paragraph = take_line(text);
        do {
            lines.push_back(take_wrapped_line(paragraph, fits));
        } while (!paragraph.empty());
    } while (!text.empty());
    return lines;
}

}  // namespace inkling::gui
