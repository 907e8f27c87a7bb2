#include "inkling/gui/cards/side_panel.h"

#include <algorithm>
#include <cmath>

#include "inkling/gui/platform/layer.h"
#include "inkling/gui/widgets/typing.h"

namespace inkling::gui {
namespace {

constexpr double kPanelPadding = 16;
constexpr int kPanelScrollStep = 12;

TextStyle panel_text_style(double unit) {
    return {std::max(11.0, 13 * unit)};
}

}  // namespace

Box Stack::take(double height) {
    const Box taken{room_.x, room_.bottom(), room_.width, std::round(height)};
    room_.height += taken.height;
    return taken;
}

TextStyle Stack::text_style() const {
    return panel_text_style(unit_);
}

void Stack::add(Label& label, bool bold) {
    label.Show(!label.text().empty());
    if (label.IsShown()) {
        const TextStyle style{text_style().size, bold};
        label.arrange(take(std::ceil(measure_text(label.text(), style, width()).height)), style);
        skip(8);
    }
}

SidePanel::SidePanel(wxWindow* parent, const Theme& theme, const std::string& name, const std::string& title)
    : PaintedWindow(parent, theme),
      title_(new Label(this, theme, title)),
      list_(new platform::ScrollingLayer<wxScrolledWindow>(this, wxID_ANY, wxPoint(0, 0), wxSize(1, 1),
                                                           wxVSCROLL)),
      sheet_(new PaintedWindow(list_, theme)),
      footnote_(new Label(this, theme, "", Label::Tone::quiet, Label::Flow::paragraph)) {
    platform::set_name(*this, name);
    platform::set_role(*title_, platform::Role::heading);
    list_->SetCanFocus(false);
    list_->SetScrollRate(0, FromDIP(kPanelScrollStep));
    pass_typing_up(*list_);
    // Not skipped, so that a click between the list's parts leaves the focus on the board.
    for (wxWindow* surface : std::initializer_list<wxWindow*>{list_, sheet_}) {
        surface->Bind(wxEVT_LEFT_DOWN, [](wxMouseEvent&) {});
    }
    platform::paint_with(
        *list_, [&theme](Canvas& canvas) { canvas.fill(canvas.bounds(), theme.palette().card.fill); });
}

void SidePanel::add_close_button(wxWindowID id, const std::string& name) {
    close_ = new Button(this, theme(), id, "", Button::Look::link);
    close_->set_text("×", name);
}

void SidePanel::add_button(wxWindowID id, const std::string& text) {
    buttons_.push_back(new Button(this, theme(), id, text, Button::Look::secondary));
}

Button* SidePanel::add_link() {
    link_ = new Button(this, theme(), wxID_ANY, "", Button::Look::link);
    link_->MoveAfterInTabOrder(title_);
    return link_;
}

void SidePanel::bring_into_view(const wxWindow& part) {
    const int top = sheet_->GetPosition().y + part.GetPosition().y;
    const int hidden = std::min(top + part.GetSize().y - list_->GetClientSize().y, top);
    if (hidden > 0) {
        const int step = FromDIP(kPanelScrollStep);
        list_->Scroll(wxDefaultCoord, list_->GetViewStart().y + (hidden + step - 1) / step);
    }
}

void SidePanel::speak(const std::string& text) {
    if (speaker_ == nullptr) {
        speaker_ = new Label(this, theme(), "", Label::Tone::unseen);
        speaker_->make_notification();
    }
    speaker_->set_text(text);
    if (!text.empty()) {
        platform::speak_again(*speaker_);
    }
}

void SidePanel::arrange(const Box& box, double unit) {
    given_unit_ = unit;
    unit_ = unit;
    place(*this, box);
    rearrange();
    while (shrinks_ && scrolls_ && unit_ > theme().text_scale) {
        unit_ = std::max(theme().text_scale, unit_ * 0.92);
        rearrange();
    }
}

void SidePanel::shrink_before_scrolling() {
    shrinks_ = true;
    const wxRealPoint corner(ToDIP(GetPosition()));
    arrange({corner.x, corner.y, bounds_of(*this).width, bounds_of(*this).height}, given_unit_);
}

void SidePanel::rearrange() {
    if (unit_ == 0) {
        return;
    }
    const Box all = bounds_of(*this);
    const Box inner = all.inset(std::round(kPanelPadding * unit_), std::round(12 * unit_));
    arrange_header(inner);
    const double top = std::round((title_->IsShown() ? 48 : 53) * unit_);
    const double left = inner.x - std::round(kOverhang * unit_);
    arrange_list({left, top, all.width - left - 2, arrange_footer(inner) - top});
    Refresh();
}

void SidePanel::arrange_header(const Box& inner) {
    Box line{inner.x, inner.y, inner.width, std::round(30 * unit_)};
    if (close_ != nullptr) {
        const double side = 40 * unit_;
        place(*close_, {line.right() - 0.75 * side, line.centre().y - side / 2, side, side});
        line.width -= 0.75 * side;
    }
    if (link_ != nullptr && link_->IsShown()) {
        const double height = (title_->text().empty() ? 34 : 32) * unit_;
        const double width =
            title_->text().empty() ? line.width : std::min(link_->natural_width(height), line.width * 0.42);
        const double reach = title_->text().empty() ? 0 : 5 * unit_;
        place(*link_, {line.right() - width + reach, line.centre().y - height / 2, width, height});
        line.width -= width - 3 * unit_;
    }
    title_->Show(!title_->text().empty());
    title_->arrange(line, {18 * unit_, true});
}

double SidePanel::arrange_footer(const Box& inner) {
    const double gap = std::round(10 * unit_);
    double top = inner.bottom();
    if (!buttons_.empty()) {
        const double height = std::round(36 * unit_);
        arrange_buttons(buttons_, {inner.x, top - height, inner.width, height}, gap);
        top -= height + gap;
    }
    footnote_rule_ = 0;
    footnote_->Show(!footnote_->text().empty());
    if (footnote_->IsShown()) {
        const TextStyle style = panel_text_style(unit_);
        const double height = std::ceil(
            std::min(measure_text(footnote_->text(), style, inner.width).height, inner.height * 0.45));
        footnote_->arrange({inner.x, top - height, inner.width, height}, style);
        top -= height + gap;
        footnote_rule_ = top;
    }
    return top;
}

void SidePanel::arrange_list(const Box& box) {
    constexpr double kScrollbarWidth = 15;
    place(*list_, box);
    const double overhang = std::round(kOverhang * unit_);
    const auto stack_within = [&](double margin) {
        Stack parts({overhang, 0, std::floor(box.width - overhang - margin), 0}, unit_);
        stack(parts);
        return parts.height();
    };
    double height = stack_within(std::round(kPanelPadding * unit_) - 2);
    scrolls_ = height > box.height;
    if (scrolls_) {
        height = stack_within(kScrollbarWidth + overhang);
    }
    list_->ShowScrollbars(wxSHOW_SB_NEVER, scrolls_ ? wxSHOW_SB_ALWAYS : wxSHOW_SB_NEVER);
    list_->SetVirtualSize(1, scrolls_ ? FromDIP(static_cast<int>(height) + kPanelScrollStep) : 1);
    if (!scrolls_) {
        scroll_to_top();
    }
    const double top = list_->CalcScrolledPosition(wxPoint(0, 0)).y / units_per_dip(*list_);
    place(*sheet_, {0, top, box.width - (scrolls_ ? kScrollbarWidth : 0), height + overhang});
}

void SidePanel::paint(Canvas& canvas) {
    const Palette palette = theme().palette();
    const Box& all = canvas.bounds();
    canvas.fill(all, palette.card.fill, 12 * unit_);
    if (footnote_rule_ > 0) {
        canvas.fill(Box{0, footnote_rule_, all.width, 1}.inset(std::round(kPanelPadding * unit_), 0),
                    palette.empty_outline);
    }
}

}  // namespace inkling::gui
