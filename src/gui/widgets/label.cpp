#include "inkling/gui/widgets/label.h"

#include "inkling/gui/platform/platform.h"
#include "inkling/gui/platform/wx_text.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

Label::Label(wxWindow* parent, const Theme& theme, const std::string& text, Tone tone, Flow flow)
    : wxStaticText(parent, wxID_ANY, "", wxPoint(0, 0), wxSize(1, 1), wxST_NO_AUTORESIZE),
      theme_(&theme),
      tone_(tone),
      flow_(flow) {
    platform::paint_with(*this, [this](Canvas& canvas) { paint(canvas); });
    set_text(text);
}

void Label::set_text(const std::string& text) {
    if (text != text_) {
        text_ = text;
        SetLabelText(wx(text));
        Refresh();
    }
}

void Label::arrange(const Box& box, const TextStyle& style) {
    style_ = style;
    place(*this, box);
}

void Label::make_notification() {
    platform::set_role(*this, platform::Role::notification);
}

void Label::paint(Canvas& canvas) {
    if (tone_ == Tone::unseen) {
        return;
    }
    const Palette palette = theme_->palette();
    const Rgb colour =
        std::array{palette.page.text, palette.quiet_text, palette.toast.text}[static_cast<size_t>(tone_)];
    if (flow_ == Flow::line) {
        canvas.line(text_, canvas.bounds(), style_, colour);
    } else {
        canvas.paragraph(text_, canvas.bounds(), style_, colour);
    }
}

}  // namespace inkling::gui
