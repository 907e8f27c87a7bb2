#include "gui/platform/raster.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <numbers>
#include <numeric>
#include <vector>

namespace inkling::gui::platform {
namespace {

constexpr int kRasterSide = 40;

// In blue on black.
std::vector<Rgb> rastered(const std::vector<Contour>& contours,
                          PixelBox clip = {0, 0, kRasterSide, kRasterSide}) {
    std::vector<Rgb> colours(size_t{kRasterSide} * kRasterSide);
    Raster raster({colours, kRasterSide}, clip);
    for (const Contour& contour : contours) {
        raster.add(contour);
    }
    raster.fill(0xff);
    return colours;
}

double inked_area(const std::vector<Contour>& contours) {
    const std::vector<Rgb> colours = rastered(contours);
    return std::accumulate(colours.begin(), colours.end(), 0.0) / 0xff;
}

TEST(Raster, APixelTakesAsMuchColourAsIsCovered) {
    const std::vector<Rgb> colours = rastered({rounded_box({0.5, 0, 1.75, 1}, 0, 1)});
    EXPECT_THAT(std::vector(colours.begin(), colours.begin() + 4), testing::ElementsAre(0x7f, 0xff, 0x3f, 0));
    EXPECT_EQ(std::ranges::count(colours, 0), std::ssize(colours) - 3);
}

TEST(Raster, ShapesHaveTheirAreas) {
    using std::numbers::pi;
    EXPECT_NEAR(inked_area({rounded_box({5.3, 4.1, 30, 20}, 5, 1)}), 600 - (4 - pi) * 25, 2);
    EXPECT_NEAR(inked_area({thick_line({5, 30}, {29, 12}, 4, 1)}), 30 * 4 + pi * 4, 1);
    EXPECT_NEAR(inked_area({thick_arc({20, 20}, 12, 0.1, 0.6, 4, 1)}), pi * 12 * 4 + pi * 4, 2);
}

TEST(Raster, ShapesThatOverlapJoinAndAReversedOneCutsAHole) {
    Contour inner = rounded_box({10, 10, 10, 10}, 0, 1);
    EXPECT_EQ(inked_area({rounded_box({0, 0, 30, 30}, 0, 1), inner}), 900);
    std::ranges::reverse(inner);
    EXPECT_EQ(inked_area({rounded_box({0, 0, 30, 30}, 0, 1), inner}), 800);
}

TEST(Raster, AClippedPartMatchesTheWholeAndSparesTheRest) {
    const Contour ring = thick_arc({10, 25}, 22, 0, 1, 9, 1);
    const std::vector<Rgb> whole = rastered({ring});
    const std::vector<Rgb> part = rastered({ring}, {12, 3, 31, 17});
    for (int index = 0; index < std::ssize(whole); ++index) {
        const int x = index % kRasterSide;
        const int y = index / kRasterSide;
        EXPECT_NEAR(part[index], x >= 12 && x < 31 && y >= 3 && y < 17 ? whole[index] : 0, 1)
            << x << ' ' << y;
    }
    EXPECT_GT(std::ranges::count(part, 0xff), 50);
}

}  // namespace
}  // namespace inkling::gui::platform
