#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace inkling::gui::platform {

// The system's sound output, in one channel. Every call may block, and only one thread may use speakers.
class Speaker {
public:
    explicit Speaker(int samples_per_second);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    // Returns when there is room for more. False if there is no sound device, or it has gone.
    bool play(std::span<std::int16_t> samples);

private:
    struct Device;
    std::unique_ptr<Device> device_;
};

}  // namespace inkling::gui::platform
