#include <ao/ao.h>

#include <cstdlib>
#include <mutex>

#include "inkling/gui/platform/speaker.h"

// wxSound will not do: on GTK it needs the old /dev/dsp, and everywhere one sound cuts off another.
namespace inkling::gui::platform {

struct Speaker::Device {
    ao_device* output = nullptr;
};

Speaker::Speaker(int samples_per_second) : device_(std::make_unique<Device>()) {
    static std::once_flag loaded;
    std::call_once(loaded, ao_initialize);

    // Not libao's default, which is ALSA, and fills standard error where there is no sound card.
    // PipeWire serves this driver too.
    const char* chosen = std::getenv("INKLING_SOUND_DRIVER");
    const int driver = ao_driver_id(chosen != nullptr ? chosen : "pulse");
    ao_sample_format format{
        .bits = 16, .rate = samples_per_second, .channels = 1, .byte_format = AO_FMT_NATIVE};
    ao_option* options = nullptr;
    ao_append_option(&options, "client_name", "Inkling");
    ao_append_option(&options, "quiet", "");
    // In milliseconds. The usual 20 run dry on a busy machine, which is heard as a click.
    // At 60, libao's driver for PulseAudio buffers a second or more.
    ao_append_option(&options, "buffer_time", "45");
    device_->output = ao_open_live(driver, &format, options);
    ao_free_options(options);
}

Speaker::~Speaker() {
    if (device_->output != nullptr) {
        ao_close(device_->output);
    }
}

bool Speaker::play(std::span<std::int16_t> samples) {
    return device_->output != nullptr && ao_play(device_->output, reinterpret_cast<char*>(samples.data()),
                                                 static_cast<uint_32>(samples.size_bytes())) != 0;
}

}  // namespace inkling::gui::platform
