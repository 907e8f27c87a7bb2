#include "inkling/gui/platform/canvas.h"

#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>
#include <future>
#include <memory>
#include <numbers>

namespace inkling::gui {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

using TextLayout = std::unique_ptr<PangoLayout, decltype(&g_object_unref)>;

TextLayout lay_out_in(PangoContext* context, std::string_view text, const TextStyle& style) {
    TextLayout layout(pango_layout_new(context), &g_object_unref);
    PangoFontDescription* font = pango_font_description_new();
    pango_font_description_set_family_static(font, "Inter,Sans");
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    // Whole sizes, so that dragging the window's edge loads few fonts.
    pango_font_description_set_absolute_size(font, std::max(1.0, std::round(style.size)) * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), font);
    pango_font_description_free(font);
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
    return layout;
}

// The context never learns of a transform, so a flipping tile does not look up a font for every frame.
PangoContext* make_text_context() {
    PangoFontMap* fonts = pango_cairo_font_map_new();
    PangoContext* context = pango_font_map_create_context(fonts);
    g_object_unref(fonts);
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    // The styles of the first frame at the usual size.
    for (const TextStyle& style : {TextStyle{20, true}, {16, true}, {13, true}, {13}, {12}}) {
        pango_layout_get_size(lay_out_in(context, "Inkling", style).get(), nullptr, nullptr);
    }
    return context;
}

const std::shared_future<PangoContext*>& text_context() {
    static const std::shared_future<PangoContext*> context =
        std::async(std::launch::async, make_text_context);
    return context;
}

TextLayout lay_out(std::string_view text, const TextStyle& style) {
    return lay_out_in(text_context().get(), text, style);
}

TextLayout lay_out_wrapped(std::string_view text, const TextStyle& style, double width) {
    TextLayout layout = lay_out(text, style);
    pango_layout_set_width(layout.get(), pango_units_from_double(std::max(1.0, width)));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_spacing(layout.get(), pango_units_from_double(std::round(style.size * 0.15)));
    pango_layout_set_alignment(layout.get(), std::array{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                        PANGO_ALIGN_RIGHT}[static_cast<size_t>(style.align)]);
    return layout;
}

Box size_of(const TextLayout& layout) {
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout.get(), &width, &height);
    return {0, 0, static_cast<double>(width), static_cast<double>(height)};
}

// Measured, since the font may be a stand-in for ours.
double capital_height(const TextStyle& style) {
    PangoRectangle ink;
    pango_layout_get_extents(lay_out("H", style).get(), &ink, nullptr);
    return pango_units_to_double(ink.height);
}

}  // namespace

void start_loading_fonts() {
    text_context();
}

double text_width(std::string_view text, const TextStyle& style) {
    return size_of(lay_out(text, style)).width;
}

Box measure_text(std::string_view text, const TextStyle& style, double width) {
    return size_of(lay_out_wrapped(text, style, width));
}

Canvas::Canvas(cairo_t* context, double width, double height)
    : context_(context), bounds_{0, 0, width, height} {
    cairo_save(context_);
    cairo_set_line_cap(context_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(context_, CAIRO_LINE_JOIN_ROUND);
}

Canvas::~Canvas() {
    cairo_restore(context_);
}

void Canvas::scale_about(Point centre, double across, double down) {
    // A scale of zero would put the context into an error state for the rest of the frame.
    constexpr double kLeast = 0.02;
    cairo_translate(context_, centre.x, centre.y);
    cairo_scale(context_, std::max(across, kLeast), std::max(down, kLeast));
    cairo_translate(context_, -centre.x, -centre.y);
}

void Canvas::move_by(Point offset) {
    cairo_translate(context_, offset.x, offset.y);
}

void Canvas::use(Rgb colour) {
    cairo_set_source_rgb(context_, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
}

void Canvas::finish_stroke(Rgb colour, double thickness) {
    use(colour);
    cairo_set_line_width(context_, thickness);
    cairo_stroke(context_);
}

void Canvas::trace(const Box& box, double radius) {
    radius = std::min({radius, box.width / 2, box.height / 2});
    if (radius <= 0) {
        cairo_rectangle(context_, box.x, box.y, box.width, box.height);
        return;
    }
    const Box inner = box.inset(radius);
    cairo_new_sub_path(context_);
    cairo_arc(context_, inner.right(), inner.bottom(), radius, 0, kTurn / 4);
    cairo_arc(context_, inner.x, inner.bottom(), radius, kTurn / 4, kTurn / 2);
    cairo_arc(context_, inner.x, inner.y, radius, kTurn / 2, 3 * kTurn / 4);
    cairo_arc(context_, inner.right(), inner.y, radius, 3 * kTurn / 4, kTurn);
    cairo_close_path(context_);
}

void Canvas::fill(const Box& box, Rgb colour, double radius) {
    trace(box, radius);
    use(colour);
    cairo_fill(context_);
}

void Canvas::outline(const Box& box, Rgb colour, double radius, double thickness) {
    trace(box.inset(thickness / 2), radius - thickness / 2);
    finish_stroke(colour, thickness);
}

void Canvas::stroke(std::initializer_list<Point> points, Rgb colour, double thickness) {
    cairo_new_path(context_);
    for (const Point& point : points) {
        cairo_line_to(context_, point.x, point.y);
    }
    finish_stroke(colour, thickness);
}

void Canvas::arc(Point centre, double radius, double from, double to, Rgb colour, double thickness) {
    cairo_new_path(context_);
    cairo_arc(context_, centre.x, centre.y, radius, from * kTurn, to * kTurn);
    finish_stroke(colour, thickness);
}

void Canvas::line(std::string_view text, const Box& box, const TextStyle& style, Rgb colour) {
    constexpr double kSmallest = 0.7;
    TextStyle fitted = style;
    TextLayout layout = lay_out(text, fitted);
    while (size_of(layout).width > box.width && fitted.size - 1 >= style.size * kSmallest) {
        fitted.size -= 1;
        layout = lay_out(text, fitted);
    }
    if (size_of(layout).width > box.width) {
        pango_layout_set_width(layout.get(), pango_units_from_double(std::max(1.0, box.width)));
        pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    }
    const double slack = box.width - size_of(layout).width;
    const double baseline = box.centre().y + capital_height(fitted) / 2;
    cairo_move_to(context_, std::round(box.x + slack * static_cast<int>(style.align) / 2),
                  std::round(baseline - pango_units_to_double(pango_layout_get_baseline(layout.get()))));
    use(colour);
    pango_cairo_show_layout(context_, layout.get());
    cairo_new_path(context_);
}

void Canvas::paragraph(std::string_view text, const Box& box, const TextStyle& style, Rgb colour) {
    const TextLayout layout = lay_out_wrapped(text, style, box.width);
    if (size_of(layout).height > box.height + 1) {
        pango_layout_set_height(layout.get(), pango_units_from_double(std::max(1.0, box.height)));
        pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    }
    cairo_move_to(context_, std::round(box.x), std::round(box.y));
    use(colour);
    pango_cairo_show_layout(context_, layout.get());
    cairo_new_path(context_);
}

}  // namespace inkling::gui
