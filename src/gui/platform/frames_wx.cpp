#include <wx/timer.h>

#include <map>
#include <utility>

#include "inkling/gui/platform/platform.h"

namespace inkling::gui::platform {
namespace {

// Runs only while something moves.
class FrameTimer : public wxTimer {
public:
    unsigned add(std::function<bool()> tick) {
        constexpr int kFrameMillis = 15;
        if (!IsRunning()) {
            Start(kFrameMillis);
        }
        ticks_.emplace(++last_id_, std::move(tick));
        return last_id_;
    }

    void remove(unsigned id) {
        ticks_.erase(id);
        if (ticks_.empty()) {
            Stop();
        }
    }

    void Notify() override {
        // A copy, since a tick may start or stop others.
        for (const auto& [id, tick] : std::map(ticks_)) {
            if (ticks_.contains(id) && !tick()) {
                remove(id);
            }
        }
    }

private:
    std::map<unsigned, std::function<bool()>> ticks_;
    unsigned last_id_ = 0;
};

FrameTimer& frame_timer() {
    // Never freed, since the toolkit is gone by the time that statics are.
    static auto* const timer = new FrameTimer();
    return *timer;
}

}  // namespace

unsigned start_frames(wxWindow& /*window*/, std::function<bool()> tick) {
    return frame_timer().add(std::move(tick));
}

void stop_frames(wxWindow& /*window*/, unsigned id) {
    frame_timer().remove(id);
}

}  // namespace inkling::gui::platform
