#include "inkling/gui/pages/page.h"

#include <wx/textctrl.h>

#include <algorithm>
#include <cmath>

#include "gui/pages/page_parts.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/screens/screen.h"

namespace inkling::gui {
namespace {

constexpr int kPageScrollStep = 10;
constexpr double kPageMargin = 16;

void add_tab_stops(const wxWindow& parent, std::vector<wxWindow*>& stops) {
    for (wxWindow* child : parent.GetChildren()) {
        if (!child->IsShown() || !child->IsEnabled()) {
            continue;
        }
        if (dynamic_cast<PaintedButton*>(child) != nullptr || dynamic_cast<wxTextCtrl*>(child) != nullptr) {
            stops.push_back(child);
        } else {
            add_tab_stops(*child, stops);
        }
    }
}

}  // namespace

Page::Page(ScreenHost& host, const std::string& title) : host_(&host) {
    // Hidden from the start, so that its blocks are not laid out one by one.
    Hide();
    Create(&host.window(), wxID_ANY, wxPoint(0, 0), host.window().GetClientSize(),
           wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE);
    back_ = new IconButton(this, theme(), wxID_ANY, Icon::back, tr("Back"));
    title_ = new Label(this, theme(), "");
    scroller_ = new platform::ScrollingLayer<wxScrolledCanvas>(this, wxID_ANY, wxPoint(0, 0), wxSize(1, 1),
                                                               wxVSCROLL);
    body_ = new Column(scroller_, theme(), 14);
    platform::set_role(*title_, platform::Role::heading);
    platform::set_role(*scroller_, platform::Role::group);
    set_title(title);
    scroller_->SetScrollRate(0, FromDIP(kPageScrollStep));
    for (wxWindow* surface : std::initializer_list<wxWindow*>{this, scroller_}) {
        platform::paint_with(
            *surface, [this](Canvas& canvas) { canvas.fill(canvas.bounds(), theme().palette().page.fill); });
    }
    on_press(*back_, [this] { host_->close_page(); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { arrange(); });
    Bind(wxEVT_CHAR_HOOK, &Page::on_key, this);
}

void Page::set_title(const std::string& title) {
    title_->set_text(title);
    platform::set_name(*scroller_, title);
}

void Page::set_subtitle(const std::string& text, std::function<void()> action) {
    subtitle_action_ = std::move(action);
    if (subtitle_ == nullptr) {
        subtitle_ = new Label(this, theme(), "", Label::Tone::quiet);
        subtitle_button_ = new SubtitleButton(this, theme());
        subtitle_button_->MoveBeforeInTabOrder(scroller_);
        on_press(*subtitle_button_, [this] { std::function{subtitle_action_}(); });
    }
    subtitle_->set_text(text);
    subtitle_button_->set_text(text);
    subtitle_->Show(!subtitle_action_);
    subtitle_button_->Show(!subtitle_->IsShown());
}

void Page::set_corner_button(Icon icon, const std::string& name, std::function<void()> action) {
    auto* button = new IconButton(this, theme(), wxID_ANY, icon, name);
    button->MoveBeforeInTabOrder(corner_.empty() ? static_cast<wxWindow*>(scroller_) : corner_.back());
    corner_.push_back(button);
    on_press(*button, std::move(action));
}

void Page::set_main_button(const std::string& text, std::function<void()> action) {
    if (main_ == nullptr) {
        main_ = new Button(this, theme(), wxID_ANY, "", Button::Look::primary);
        main_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { submit(); });
    }
    main_->set_text(text);
    main_action_ = std::move(action);
}

void Page::show_main_button(bool shown) {
    if (main_ != nullptr) {
        main_->Show(shown);
    }
}

void Page::present() {
    const bool again = std::exchange(presented_, true);
    SetSize(host_->window().GetClientSize());
    Show();
    scroller_->SetFocus();
    attempt([&] {
        if (again) {
            come_back();
        }
    });
    if (focus_ != nullptr && focus_->IsShownOnScreen()) {
        focus_->SetFocus();
        bring_into_view(*focus_);
    }
}

void Page::leave() {
    focus_ = IsDescendant(FindFocus()) ? FindFocus() : nullptr;
    Hide();
}

void Page::attempt(const std::function<void()>& action) {
    // A file chooser or the clipboard runs the event loop, in which the page may be closed.
    const wxWeakRef<wxWindow> alive(this);
    discard(std::exchange(message_, nullptr));
    const auto guarded = [&](const std::function<void()>& step) {
        try {
            if (alive != nullptr && IsShown()) {
                step();
            }
        } catch (const Error& error) {
            if (alive != nullptr) {
                IsShown() ? say(error.what()) : host_->tell(error.what());
            }
        }
    };
    guarded(action);
    guarded([this] { update(); });
    guarded([this] {
        arrange();
        keep_the_focus();
        host_->refresh_status();
    });
}

void Page::submit() {
    if (main_ != nullptr && main_->IsShownOnScreen() && main_->IsEnabled()) {
        attempt(std::function(main_action_));
    }
}

void Page::say(const std::string& message) {
    discard(std::exchange(message_, new PageMessage(this, theme(), message)));
    arrange();
    message_->Show();
}

void Page::keep_the_focus() {
    const wxWindow* focused = FindFocus();
    if (focused == nullptr || (IsDescendant(FindFocus()) && !focused->IsShownOnScreen())) {
        scroller_->SetFocus();
    }
}

void Page::on_key(wxKeyEvent& event) {
    const int key = platform::shortcut_key_down(event) ? WXK_NONE : event.GetKeyCode();
    if (key == WXK_ESCAPE) {
        host_->close_page();
    } else if (key == WXK_TAB) {
        std::vector<wxWindow*> stops;
        add_tab_stops(*this, stops);
        const auto header = static_cast<std::ptrdiff_t>(1 + corner_.size() + (subtitle_action_ ? 1 : 0));
        // From the page itself, Tab goes on to its first block. A page of text alone is a stop, to be
        // scrolled.
        if (scroller_->HasFocus() || std::ssize(stops) == header) {
            stops.insert(stops.begin() + std::min(header, std::ssize(stops)), scroller_);
        }
        focus_next(stops, event.ShiftDown(), Stops::for_tab);
        if (const wxWindow* focused = FindFocus()) {
            bring_into_view(*focused);
        }
    } else if ((key == WXK_RETURN || key == WXK_NUMPAD_ENTER) && scroller_->HasFocus()) {
        submit();
    } else if (key == WXK_PAGEUP || key == WXK_PAGEDOWN) {
        scroller_->ScrollPages(key == WXK_PAGEUP ? -1 : 1);
    } else {
        event.Skip();
    }
}

void Page::bring_into_view(const wxWindow& part) {
    int top = 0;
    const wxWindow* above = &part;
    for (; above != nullptr && above != scroller_; above = above->GetParent()) {
        top += above->GetPosition().y;
    }
    if (above == nullptr || &part == scroller_) {
        return;
    }
    // With room for the label above it and the explanation below.
    const int margin = FromDIP(static_cast<int>(30 * unit()));
    const int step = FromDIP(kPageScrollStep);
    const int below = top + part.GetSize().y + margin - scroller_->GetClientSize().y;
    const int shift = std::min(std::max(0, below), top - margin);
    if (shift != 0) {
        scroller_->Scroll(
            wxDefaultCoord,
            std::max(0, scroller_->GetViewStart().y + (shift + (shift > 0 ? step - 1 : 1 - step)) / step));
    }
}

double Page::unit() const {
    const Box all = bounds_of(*this);
    const double fit = std::min(all.width / kDesignWidth, all.height / kDesignHeight);
    // Text grows more slowly than the window, so that a large one shows more.
    return std::max(theme().text_scale * std::clamp(all.width / 400, 0.88, 1.0), 0.25 + 0.75 * fit);
}

void Page::arrange() {
    if (!presented_) {
        return;
    }
    const Box all = bounds_of(*this);
    const double scale = unit();
    const double margin = std::round(std::min(kPageMargin * scale, all.width * 0.04));
    const Box column =
        all.centred(std::round(std::min(all.width - 2 * margin, most_width_ * scale)), all.height);
    const double top = arrange_header(scale);
    arrange_body({0, top, all.width, arrange_foot(column, scale) - top}, column.width, scale);
}

double Page::arrange_header(double unit) {
    const double width = bounds_of(*this).width;
    const double side = std::round(std::min(38 * unit, width / 7));
    const Box button{std::round(std::min(10 * unit, width / 40)), std::round(31 * unit - side / 2), side,
                     side};
    place(*back_, button);
    double right = width - button.x;
    for (IconButton* corner : corner_) {
        right -= side;
        place(*corner, {right, button.y, side, side});
    }
    const Box middle = Box{0, 0, width, 0}.inset(std::max(button.right(), width - right), 0);
    const bool subtitled = subtitle_ != nullptr && !subtitle_->text().empty();
    title_->arrange({middle.x, (subtitled ? 9 : 17) * unit, middle.width, 28 * unit},
                    {20 * unit, true, Align::centre});
    if (subtitle_ == nullptr) {
        return std::round(64 * unit);
    }
    // A long one goes under the buttons, where it has the whole width.
    const bool beside = subtitle_button_->natural_width(unit) <= middle.width;
    const Box line = beside ? Box{middle.x, 36 * unit, middle.width, 22 * unit}
                            : Box{button.x, button.bottom(), width - 2 * button.x, 22 * unit};
    subtitle_->arrange(line, {13 * unit, false, Align::centre});
    place(*subtitle_button_,
          line.centred(std::min(line.width, subtitle_button_->natural_width(unit)), line.height));
    return std::round(line.bottom() + 10 * unit);
}

double Page::arrange_foot(const Box& column, double unit) {
    const double gap = std::round(10 * unit);
    double top = column.bottom();
    if (main_ != nullptr && main_->IsShown()) {
        const double height = std::round(42 * unit);
        top -= height + std::round(14 * unit);
        place(*main_, {column.x, top, column.width, height});
        top -= gap;
    }
    if (message_ != nullptr) {
        const double height =
            std::ceil(std::min(message_->height_for(column.width, unit), column.height * 0.5));
        top -= height + (top == column.bottom() ? gap : 0);
        message_->set_box({column.x, top, column.width, height}, unit);
        top -= gap;
    }
    return top;
}

void Page::arrange_body(const Box& room, double width, double unit) {
    constexpr double kScrollbarWidth = 15;
    place(*scroller_, room);
    const double end_margin = room.bottom() == bounds_of(*this).height ? std::round(kPageMargin * unit) : 0;
    Box box{std::round((room.width - width) / 2), 0, width, body_->height_for(width, unit)};
    const bool scrolls = box.height + end_margin / 2 > room.height;
    if (const double narrower = room.width - kScrollbarWidth - 3 - box.x; scrolls && narrower < width) {
        box.width = narrower;
        box.height = body_->height_for(narrower, unit);
    }
    scroller_->ShowScrollbars(wxSHOW_SB_NEVER, scrolls ? wxSHOW_SB_ALWAYS : wxSHOW_SB_NEVER);
    scroller_->SetVirtualSize(
        1, scrolls ? FromDIP(static_cast<int>(box.height + end_margin) + kPageScrollStep) : 1);
    if (!scrolls) {
        scroller_->Scroll(0, 0);
    }
    box.y = scroller_->CalcScrolledPosition(wxPoint(0, 0)).y / units_per_dip(*scroller_);
    body_->set_box(box, unit);
}

}  // namespace inkling::gui
