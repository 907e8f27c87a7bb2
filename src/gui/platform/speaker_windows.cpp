#include <wx/dynlib.h>
#include <wx/msw/wrapwin.h>
#include <wx/utils.h>

#include <array>
#include <vector>

#include "inkling/gui/platform/speaker.h"

// After windows.h.
#include <mmsystem.h>

// wxSound will not do, since one sound cuts off another.
namespace inkling::gui::platform {
namespace {

// Loaded at the first sound, so that start-up does not pay for it.
struct WaveOut {
    template <typename Function>
    [[nodiscard]] Function find(const char* name) const {
        return reinterpret_cast<Function>(library.GetSymbol(name));
    }

    wxDynamicLibrary library{wxGetOSDirectory() + R"(\System32\winmm.dll)"};
    decltype(&waveOutClose) close = find<decltype(close)>("waveOutClose");
    decltype(&waveOutOpen) open = find<decltype(open)>("waveOutOpen");
    decltype(&waveOutPrepareHeader) prepare = find<decltype(prepare)>("waveOutPrepareHeader");
    decltype(&waveOutReset) reset = find<decltype(reset)>("waveOutReset");
    decltype(&waveOutUnprepareHeader) unprepare = find<decltype(unprepare)>("waveOutUnprepareHeader");
    decltype(&waveOutWrite) write = find<decltype(write)>("waveOutWrite");
};

const WaveOut& wave_out() {
    static const WaveOut functions;
    return functions;
}

}  // namespace

struct Speaker::Device {
    struct Buffer {
        WAVEHDR header{};
        std::vector<std::int16_t> samples;
    };

    // False if the device has stopped playing.
    bool take_back(Buffer& buffer) const {
        constexpr DWORD kPatienceMillis = 2000;
        while (wave_out().unprepare(output, &buffer.header, sizeof buffer.header) == WAVERR_STILLPLAYING) {
            if (WaitForSingleObject(played, kPatienceMillis) != WAIT_OBJECT_0) {
                return false;
            }
        }
        return true;
    }

    HANDLE played = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    HWAVEOUT output = nullptr;
    // Fewer run dry on a busy machine, which is heard as a click.
    std::array<Buffer, 7> buffers;
    size_t written = 0;
};

Speaker::Speaker(int samples_per_second) : device_(std::make_unique<Device>()) {
    const auto rate = static_cast<DWORD>(samples_per_second);
    const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                              .nChannels = 1,
                              .nSamplesPerSec = rate,
                              .nAvgBytesPerSec = 2 * rate,
                              .nBlockAlign = 2,
                              .wBitsPerSample = 16};
    if (wave_out().open(&device_->output, WAVE_MAPPER, &format, reinterpret_cast<DWORD_PTR>(device_->played),
                        0, CALLBACK_EVENT) != MMSYSERR_NOERROR) {
        device_->output = nullptr;
    }
}

Speaker::~Speaker() {
    if (device_->output != nullptr) {
        wave_out().reset(device_->output);
        for (Device::Buffer& buffer : device_->buffers) {
            device_->take_back(buffer);
        }
        wave_out().close(device_->output);
    }
    CloseHandle(device_->played);
}

bool Speaker::play(std::span<std::int16_t> samples) {
    Device::Buffer& buffer = device_->buffers.at(device_->written++ % device_->buffers.size());
    if (device_->output == nullptr || !device_->take_back(buffer)) {
        return false;
    }
    buffer.samples.assign(samples.begin(), samples.end());
    buffer.header = {.lpData = reinterpret_cast<char*>(buffer.samples.data()),
                     .dwBufferLength = static_cast<DWORD>(samples.size_bytes())};
    return wave_out().prepare(device_->output, &buffer.header, sizeof buffer.header) == MMSYSERR_NOERROR &&
           wave_out().write(device_->output, &buffer.header, sizeof buffer.header) == MMSYSERR_NOERROR;
}

}  // namespace inkling::gui::platform
