#pragma once

#include <wx/window.h>

#include <algorithm>
#include <chrono>
#include <functional>

#include "inkling/gui/widgets/theme.h"

namespace inkling::gui {

using Millis = std::chrono::milliseconds;

// How long a row takes to show its marks, and each tile of it.
constexpr Millis kRowFlipTime{900};
constexpr Millis kTileFlipTime{380};

// When the tile in that place of a row begins to turn.
constexpr Millis tile_flip_delay(int place, int length) {
    return (kRowFlipTime - kTileFlipTime) * place / std::max(1, length - 1);
}

// A progress that runs from 0 to 1 with the clock. Nothing waits for it: state changes at once, and
// painting reads this to show the way there. It asks for frames only while it runs.
class Animation {
public:
    // Each frame repaints the window, unless `on_frame` is given.
    Animation(wxWindow& window, const Theme& theme, std::function<void()> on_frame = {});
    Animation(const Animation&) = delete;
    Animation& operator=(const Animation&) = delete;
    ~Animation() { stop(); }

    // With reduced motion it is over at once.
    void start(Millis duration, Millis delay = {});
    void stop();

    // 0 during the delay, and 1 when it is not running.
    [[nodiscard]] double progress() const;
    [[nodiscard]] bool running() const { return progress() < 1; }
    // Up to 1 and back to 0.
    [[nodiscard]] double swell() const;

private:
    bool tick();

    wxWindow* window_;
    const Theme* theme_;
    std::function<void()> on_frame_;
    std::chrono::steady_clock::time_point begin_;
    Millis duration_{};
    unsigned frames_ = 0;
};

}  // namespace inkling::gui
