#include <algorithm>
#include <cmath>

#include "gui/platform/widgets_windows.h"
#include "gui/platform/widgets_wx.h"
#include "inkling/gui/platform/dips.h"
#include "inkling/gui/platform/layer.h"

namespace inkling::gui::platform {
namespace {

constexpr double kTrackWidth = 15;

// One direction in which a window may scroll, in DIPs.
class Track {
public:
    Track(const wxWindow& window, wxScrollHelper& scrolling, wxOrientation axis)
        : scrolling_(&scrolling), axis_(axis), scale_(units_per_dip(window)) {
        const Point size = turned(window.GetSize().x / scale_, window.GetSize().y / scale_);
        const int lines = scrolling.GetScrollLines(axis);
        const int page = scrolling.GetScrollPageSize(axis);
        spare_lines_ = lines - page;
        side_ = size.x - kTrackWidth;
        length_ = std::max(36.0, size.y * page / std::max(1, lines));
        travel_ = std::max(1.0, size.y - length_);
    }

    [[nodiscard]] bool holds(wxPoint point) const { return spare_lines_ > 0 && in_dips(point).x >= side_; }

    void paint(Canvas& canvas, Rgb colour) const {
        if (spare_lines_ > 0) {
            const Point corner = turned(side_ + 4, start() + 3);
            const Point size = turned(kTrackWidth - 8, length_ - 6);
            canvas.fill({corner.x, corner.y, size.x, size.y}, colour, kTrackWidth);
        }
    }

    // Where the pointer holds the thumb: in its middle, if it has to jump there.
    [[nodiscard]] double grip_at(wxPoint point) const {
        const double grip = in_dips(point).y - start();
        return grip >= 0 && grip <= length_ ? grip : length_ / 2;
    }

    void drag_to(wxPoint point, double grip) const {
        const double share = std::clamp((in_dips(point).y - grip) / travel_, 0.0, 1.0);
        const auto line = static_cast<int>(std::lround(share * spare_lines_));
        scrolling_->Scroll(axis_ == wxVERTICAL ? wxPoint(wxDefaultCoord, line)
                                               : wxPoint(line, wxDefaultCoord));
    }

private:
    // Between the window's coordinates and those in which the track is upright.
    [[nodiscard]] Point turned(double x, double y) const {
        return axis_ == wxVERTICAL ? Point{x, y} : Point{y, x};
    }
    [[nodiscard]] Point in_dips(wxPoint point) const { return turned(point.x / scale_, point.y / scale_); }
    [[nodiscard]] double start() const {
        return travel_ * turned(scrolling_->GetViewStart().x, scrolling_->GetViewStart().y).y / spare_lines_;
    }

    wxScrollHelper* scrolling_;
    wxOrientation axis_;
    double scale_;
    int spare_lines_;
    double side_;
    double length_;
    double travel_;
};

struct Thumbs {
    wxScrollHelper* scrolling = nullptr;
    wxOrientation dragged = wxVERTICAL;
    double grip = 0;
};

PerWindow<Thumbs> all_thumbs;

std::optional<wxOrientation> track_at(const wxWindow& window, wxPoint point) {
    const Thumbs* thumbs = all_thumbs.find(window);
    for (const wxOrientation axis : {wxVERTICAL, wxHORIZONTAL}) {
        if (thumbs != nullptr && Track(window, *thumbs->scrolling, axis).holds(point)) {
            return axis;
        }
    }
    return std::nullopt;
}

void follow_drag(wxWindow& window, Thumbs& thumbs, wxMouseEvent& event) {
    const wxPoint point = event.GetPosition();
    if (const auto axis = track_at(window, point); axis && !window.HasCapture() && event.LeftDown()) {
        thumbs.dragged = *axis;
        thumbs.grip = Track(window, *thumbs.scrolling, *axis).grip_at(point);
        window.CaptureMouse();
    }
    if (!window.HasCapture()) {
        return event.Skip();
    }
    Track(window, *thumbs.scrolling, thumbs.dragged).drag_to(point, thumbs.grip);
    if (event.LeftUp()) {
        window.ReleaseMouse();
    }
}

}  // namespace

void add_scroll_thumbs(wxWindow& layer, wxScrollHelper& scrolling) {
    Thumbs& thumbs = all_thumbs[layer];
    thumbs.scrolling = &scrolling;
    // Or a drag that leaves the window would scroll it by itself.
    layer.Bind(wxEVT_LEAVE_WINDOW, [](wxMouseEvent&) {});
    layer.Bind(wxEVT_MOUSE_CAPTURE_LOST, [](wxMouseCaptureLostEvent&) {});
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_MOTION, wxEVT_LEFT_UP}) {
        layer.Bind(type, [&](wxMouseEvent& event) { follow_drag(layer, thumbs, event); });
    }
    layer.Bind(wxEVT_MOUSEWHEEL, [](wxMouseEvent& event) {
        // A step of ours is half a line of text.
        event.m_linesPerAction *= event.IsPageScroll() ? 1 : 2;
        event.Skip();
    });
    layer.Bind(wxEVT_DPI_CHANGED, [&scrolling](wxDPIChangedEvent& event) {
        wxSize step;
        scrolling.GetScrollPixelsPerUnit(&step.x, &step.y);
        scrolling.SetScrollRate(event.ScaleX(step.x), event.ScaleY(step.y));
        event.Skip();
    });
}

void paint_scroll_thumbs(const wxWindow& window, Canvas& canvas) {
    if (const Thumbs* thumbs = all_thumbs.find(window)) {
        const Palette palette = native_theme().palette();
        for (const wxOrientation axis : {wxVERTICAL, wxHORIZONTAL}) {
            Track(window, *thumbs->scrolling, axis)
                .paint(canvas, mix(palette.quiet_text, palette.page.fill, 0.25));
        }
    }
}

bool is_on_scroll_track(const wxWindow& window, wxPoint point) {
    return track_at(window, point).has_value();
}

}  // namespace inkling::gui::platform
