#include <algorithm>
#include <array>
#include <cmath>

#include "gui/platform/fonts.h"
#include "gui/platform/widgets_windows.h"

namespace inkling::gui::platform {
namespace {

// The height in pixels for each height in a glyph, such that the feet and tops of letters meet whole pixels.
// Round letters overshoot those lines, which at small sizes would only blur them.
double fitted_height(double ems, double em) {
    constexpr double kOvershoot = 0.012;
    constexpr double kLargestFitted = 36;
    if (em > kLargestFitted) {
        return ems * em;
    }
    const double small = std::round(kSmallLetterHeight * em + 0.1);
    const double capital = std::round(kCapitalHeight * em + 0.1);
    const std::array<Point, 6> knots{{{-kOvershoot, 0},
                                      {0, 0},
                                      {kSmallLetterHeight, small},
                                      {kSmallLetterHeight + kOvershoot, small},
                                      {kCapitalHeight, capital},
                                      {kCapitalHeight + kOvershoot, capital}}};
    const auto above = std::ranges::upper_bound(knots, ems, {}, &Point::x);
    const Point& below = above == knots.begin() ? *above : *(above - 1);
    const bool outside = above == knots.begin() || above == knots.end();
    return below.y + (ems - below.x) * (outside ? em : (above->y - below.y) / (above->x - below.x));
}

class RasterCanvas final : public Canvas {
public:
    RasterCanvas(const Sheet& sheet, const Placing& placing)
        : Canvas({0, 0, placing.rect.width / placing.scale, placing.rect.height / placing.scale}),
          context_(sheet.context),
          raster_(sheet.pixels, placing.clip),
          origin_{1.0 * placing.rect.x, 1.0 * placing.rect.y},
          scale_{placing.scale, placing.scale} {}

    void move_by(Point offset) override { origin_ = in_pixels(offset); }

    void stroke(std::initializer_list<Point> points, Rgb colour, double thickness) override {
        const Point* last = nullptr;
        for (const Point& point : points) {
            if (last != nullptr) {
                add(thick_line(*last, point, thickness, fineness()));
            }
            last = &point;
        }
        raster_.fill(colour);
    }

    void arc(Point centre, double radius, double from, double to, Rgb colour, double thickness) override {
        add(thick_arc(centre, radius, from, to, thickness, fineness()));
        raster_.fill(colour);
    }

private:
    void scale(double across, double down) override {
        scale_ = {scale_.x * across, scale_.y * down};
        still_ = false;
    }

    void fill_box(const Box& box, double radius, Rgb colour) override {
        add_box(crisp(box), radius);
        raster_.fill(colour);
    }

    void stroke_box(const Box& box, double radius, Rgb colour, double thickness) override {
        const Box outer = crisp(box.inset(-thickness / 2));
        const double width = still_ ? std::max(1.0, std::round(thickness * scale_.x)) / scale_.x : thickness;
        add_box(outer, radius + thickness / 2);
        add_box(outer.inset(width), radius + thickness / 2 - width, true);
        raster_.fill(colour);
    }

    void draw_text(std::string_view line, Point top_left, const TextStyle& style, Rgb colour) override {
        const double size = font_size(style);
        const Point em{size * scale_.x, size * scale_.y};
        Point start = in_pixels({top_left.x, top_left.y + std::ceil(size * kAscent)});
        start.y = still_ ? std::round(start.y) : start.y;
        const PixelBox& clip = raster_.clip();
        if (start.y + em.y < clip.top || start.y - 2 * em.y > clip.bottom) {
            return;
        }
        if (const auto glyphs = set_line(line, style.bold)) {
            for (const auto& [glyph, x] : *glyphs) {
                add_glyph(*glyph, {start.x + x * em.x, start.y}, em);
                raster_.fill(colour);
            }
            return;
        }
        SaveDC(context_);
        IntersectClipRect(context_, clip.left, clip.top, clip.right, clip.bottom);
        draw_in_system_font(context_, line, style.bold, start, em, colour);
        RestoreDC(context_, -1);
        GdiFlush();
    }

    void add_glyph(const Glyph& glyph, Point start, Point em) {
        for (Contour contour : glyph.contours) {
            for (Point& point : contour) {
                point = {start.x + point.x * em.x,
                         start.y + (still_ ? -fitted_height(-point.y, em.y) : point.y * em.y)};
            }
            raster_.add(contour);
        }
    }

    void add_box(const Box& box, double radius, bool hole = false) {
        if (box.width > 0 && box.height > 0) {
            Contour contour =
                rounded_box(box, std::clamp(radius, 0.0, std::min(box.width, box.height) / 2), fineness());
            if (hole) {
                std::ranges::reverse(contour);
            }
            add(std::move(contour));
        }
    }

    void add(Contour contour) {
        std::ranges::transform(contour, contour.begin(), [this](Point point) { return in_pixels(point); });
        raster_.add(contour);
    }

    // At 125% or 150%, whole DIPs fall between pixels. A dot or a hairline is left as it is.
    [[nodiscard]] Box crisp(const Box& box) const {
        const auto whole = [this](double dips) { return std::round(dips * scale_.x) / scale_.x; };
        const Box moved{whole(box.x), whole(box.y), whole(box.right()) - whole(box.x),
                        whole(box.bottom()) - whole(box.y)};
        return still_ && std::max(box.width, box.height) > 10 && moved.width * moved.height > 0 ? moved : box;
    }

    [[nodiscard]] Point in_pixels(Point point) const {
        return {origin_.x + point.x * scale_.x, origin_.y + point.y * scale_.y};
    }
    [[nodiscard]] double fineness() const { return std::max(scale_.x, scale_.y); }

    HDC context_;
    Raster raster_;
    Point origin_;
    Point scale_;
    bool still_ = true;  // what is scaled is moving, and would jump from pixel to pixel
};

}  // namespace

void paint_on(const Sheet& sheet, const Placing& placing, const std::function<void(Canvas&)>& paint) {
    RasterCanvas canvas(sheet, placing);
    paint(canvas);
}

}  // namespace inkling::gui::platform
