#include <cmath>
#include <string>

#include "gui/platform/fonts.h"
#include "gui/platform/text_fitting.h"
#include "gui/platform/widgets_wx.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui::platform {
namespace {

wxGraphicsContext& measuring_context() {
    // Never freed, since the toolkit is gone by the time that statics are.
    static wxGraphicsContext* const context = wxGraphicsContext::Create();
    return *context;
}

}  // namespace

wxColour wx_colour(Rgb colour) {
    const auto channel = [colour](int shift) { return static_cast<unsigned char>(colour >> shift); };
    return {channel(16), channel(8), channel(0)};
}

void use_font(wxGraphicsContext& context, const TextStyle& style, Rgb colour) {
    // At a fixed resolution, since the canvas is scaled to the screen already.
    constexpr double kDipsPerInch = 96;
    const wxFont font(wxFontInfo(font_size(style) * 72 / kDipsPerInch)
                          .FaceName("Inter")
                          .Weight(style.bold ? wxFONTWEIGHT_SEMIBOLD : wxFONTWEIGHT_NORMAL));
    context.SetFont(
        context.GetRenderer()->CreateFontAtDPI(font, {kDipsPerInch, kDipsPerInch}, wx_colour(colour)));
}

LineMetrics measure_line(std::string_view line, const TextStyle& style) {
    use_font(measuring_context(), style, 0);
    double width = 0;
    double height = 0;
    double descent = 0;
    // An empty line has no height of its own.
    measuring_context().GetTextExtent(wx(line.empty() ? "H" : std::string(line)), &width, &height, &descent);
    return {line.empty() ? 0 : std::ceil(width), std::ceil(height), height - descent};
}

// wxWidgets cannot measure ink, so this is Inter's own proportion.
double capital_height(const TextStyle& style) {
    return font_size(style) * 0.727;
}

std::vector<std::string_view> break_lines(std::string_view text, const TextStyle& style, double width) {
    return break_at_spaces(text, [&](std::string_view line) { return text_width(line, style) <= width; });
}

}  // namespace inkling::gui::platform
