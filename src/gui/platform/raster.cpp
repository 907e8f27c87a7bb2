#include "gui/platform/raster.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace inkling::gui::platform {
namespace {

constexpr double kFullCircle = 2 * std::numbers::pi;
constexpr int kRowShift = 16;
constexpr std::uint32_t kColumnBits = 0xffff;

Point on_circle(Point centre, double radius, double turn) {
    return {centre.x + radius * std::cos(turn * kFullCircle),
            centre.y + radius * std::sin(turn * kFullCircle)};
}

void add_arc(Contour& contour, Point centre, double radius, double from, double to, double fineness) {
    // Enough chords to stay within a twentieth of a pixel of the circle.
    const double chords = std::ceil(std::abs(to - from) * 10 * std::sqrt(std::abs(radius) * fineness));
    const int count = std::max(1, static_cast<int>(chords));
    for (int index = 0; index <= count; ++index) {
        contour.push_back(on_circle(centre, radius, std::lerp(from, to, 1.0 * index / count)));
    }
}

// `share` is out of 256.
Rgb blended(Rgb under, Rgb over, std::uint32_t share) {
    const auto blend = [&](Rgb bits) {
        return ((under & bits) * (256 - share) + (over & bits) * share) >> 8 & bits;
    };
    return blend(0xff00ff) | blend(0x00ff00);
}

}  // namespace

PixelBox PixelBox::within(const PixelBox& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
}

Contour rounded_box(const Box& box, double radius, double fineness) {
    const Box inner = box.inset(radius);
    Contour contour;
    add_arc(contour, {inner.right(), inner.bottom()}, radius, 0, 0.25, fineness);
    add_arc(contour, {inner.x, inner.bottom()}, radius, 0.25, 0.5, fineness);
    add_arc(contour, {inner.x, inner.y}, radius, 0.5, 0.75, fineness);
    add_arc(contour, {inner.right(), inner.y}, radius, 0.75, 1, fineness);
    return contour;
}

Contour thick_line(Point from, Point to, double thickness, double fineness) {
    const double heading = std::atan2(to.y - from.y, to.x - from.x) / kFullCircle;
    Contour contour;
    add_arc(contour, to, thickness / 2, heading - 0.25, heading + 0.25, fineness);
    add_arc(contour, from, thickness / 2, heading + 0.25, heading + 0.75, fineness);
    return contour;
}

Contour thick_arc(Point centre, double radius, double from, double to, double thickness, double fineness) {
    const double half = thickness / 2;
    Contour contour;
    add_arc(contour, centre, radius + half, from, to, fineness);
    add_arc(contour, on_circle(centre, radius, to), half, to, to + 0.5, fineness);
    add_arc(contour, centre, radius - half, to, from, fineness);
    add_arc(contour, on_circle(centre, radius, from), half, from + 0.5, from + 1, fineness);
    return contour;
}

void Raster::add(const Contour& contour) {
    for (size_t index = 0; index < contour.size(); ++index) {
        add_edge(contour[index == 0 ? contour.size() - 1 : index - 1], contour[index]);
    }
}

void Raster::add_edge(Point from, Point to) {
    const double sign = from.y < to.y ? 1 : -1;
    if (sign < 0) {
        std::swap(from, to);
    }
    const double end = std::min<double>(to.y, clip_.bottom);
    for (double top = std::max<double>(from.y, clip_.top); top < end;) {
        const int row = static_cast<int>(top);
        const double bottom = std::min(end, row + 1.0);
        const double slope = (to.x - from.x) / (to.y - from.y);
        const double upper = from.x + (top - from.y) * slope;
        const double lower = from.x + (bottom - from.y) * slope;
        add_within_row(row, std::min(upper, lower), std::max(upper, lower), sign * (bottom - top));
        top = bottom;
    }
}

void Raster::add_within_row(int row, double left, double right, double height) {
    const auto step = [&](int column, double cover) {
        const int shown = std::clamp(column, clip_.left, clip_.right);
        steps_.push_back({static_cast<std::uint32_t>(row << kRowShift | shown), static_cast<float>(cover)});
    };
    double from = left;
    do {
        const int column = static_cast<int>(std::floor(from));
        const double to = std::min(right, column + 1.0);
        const double part = right > left ? height * (to - from) / (right - left) : height;
        const double missed = (from + to) / 2 - column;
        step(column, part * (1 - missed));
        step(column + 1, part * missed);
        from = to;
    } while (from < right);
}

void Raster::fill(Rgb colour) {
    std::ranges::sort(steps_, {}, &Step::place);
    float cover = 0;
    for (size_t index = 1; index < steps_.size(); ++index) {
        const Step& step = steps_[index - 1];
        const std::uint32_t next = steps_[index].place;
        cover = next >> kRowShift == step.place >> kRowShift ? cover + step.cover : 0;
        if (next != step.place && cover != 0) {
            paint_run(step.place, next - step.place, cover, colour);
        }
    }
    steps_.clear();
}

void Raster::paint_run(std::uint32_t place, std::uint32_t count, float cover, Rgb colour) const {
    const size_t row = place >> kRowShift;
    const auto run = pixels_.colours.subspan(row * pixels_.width + (place & kColumnBits), count);
    if (const auto share = static_cast<std::uint32_t>(std::abs(cover) * 257); share >= 256) {
        std::ranges::fill(run, colour);
    } else if (share > 0) {
        std::ranges::transform(run, run.begin(), [=](Rgb under) { return blended(under, colour, share); });
    }
}

}  // namespace inkling::gui::platform
