#include "audio/device.hpp"

#include "audio/samples.hpp"

#include <cstddef>
#include <cstdlib>
#include <span>
#include <string_view>

// miniaudio exports its portable loader, but leaves it out of its header.
extern "C" ma_handle ma_dlopen(ma_log* log, const char* file);
extern "C" ma_proc ma_dlsym(ma_log* log, ma_handle library, const char* symbol);

namespace kheper {
namespace {

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// On a machine with no sound card, ALSA writes pages about it to the standard error.
void hush_alsa() {
    // It is never closed, or it would forget the handler.
    static void* const library = ma_dlopen(nullptr, "libasound.so.2");
    const ma_proc set_handler = library != nullptr ? ma_dlsym(nullptr, library, "snd_lib_error_set_handler") : nullptr;
    if (set_handler != nullptr) {
        reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
    }
}

/// miniaudio leaks memory and files each time that it finds no PulseAudio server, and the game looks every second.
bool pulse_answers() {
    static void* const library = ma_dlopen(nullptr, "libpulse.so.0");
    if (library == nullptr) {
        return false;
    }
    const auto call = []<class Returned, class... Given>(Returned /*like*/, const char* name, Given... given) {
        return reinterpret_cast<Returned (*)(Given...)>(ma_dlsym(nullptr, library, name))(given...);
    };
    const auto release = [](const char* name, void* object) {
        reinterpret_cast<void (*)(void*)>(ma_dlsym(nullptr, library, name))(object);
    };
    constexpr int no_autospawn = 1;
    constexpr int ready = 4; // Of a context's states, the lower are on the way to it and the higher have failed.
    void* const none = nullptr;
    void* const loop = call(none, "pa_mainloop_new");
    void* const context = call(none, "pa_context_new", call(none, "pa_mainloop_get_api", loop), "Kheper");
    bool goes_on = call(0, "pa_context_connect", context, none, no_autospawn, none) >= 0;
    while (goes_on && call(0, "pa_context_get_state", context) < ready) {
        goes_on = call(0, "pa_mainloop_iterate", loop, 1, none) >= 0;
    }
    const bool answers = call(0, "pa_context_get_state", context) == ready;
    release("pa_context_disconnect", context);
    release("pa_context_unref", context);
    release("pa_mainloop_free", loop);
    return answers;
}

bool is_worth_trying(ma_backend backend) {
    return backend != ma_backend_pulseaudio || pulse_answers();
}

ma_context_config context_config_for(ma_backend backend) {
    if (backend == ma_backend_alsa) {
        hush_alsa();
    }
    ma_context_config config = ma_context_config_init();
    config.pulse.pApplicationName = "Kheper";
    return config;
}

} // namespace

std::vector<ma_backend> allowed_backends() {
    std::vector<ma_backend> backends(MA_BACKEND_COUNT);
    std::size_t count = 0;
    ma_get_enabled_backends(backends.data(), backends.size(), &count);
    backends.resize(count);
    if (const char* choice = std::getenv("KHEPER_AUDIO"); choice != nullptr && *choice != '\0') {
        std::erase_if(backends, [&](ma_backend each) { return std::string_view(choice) != ma_get_backend_name(each); });
    }
    return backends;
}

bool has_speakers(ma_backend backend) {
    const ma_context_config config = context_config_for(backend);
    ma_context context{};
    if (!is_worth_trying(backend) || ma_context_init(&backend, 1, &config, &context) != MA_SUCCESS) {
        return false;
    }
    ma_uint32 count = 0;
    ma_context_get_devices(&context, nullptr, &count, nullptr, nullptr);
    ma_context_uninit(&context);
    return count > 0;
}

std::unique_ptr<Device> Device::open(ma_backend backend, Mix& mix) {
    if (!is_worth_trying(backend)) {
        return nullptr;
    }
    auto device = std::make_unique<Device>(mix);
    // Each back end's default buffer suits it: 25 ms with PulseAudio, three of 10 ms with ALSA and WASAPI, and in a
    // browser 43 ms, which outlasts a slow frame on the thread that they share.
    ma_device_config config = ma_device_config_init(ma_device_type_playback);
    config.playback.format = ma_format_f32;
    config.playback.channels = 2;
    config.sampleRate = sample_rate;
    config.noFixedSizedCallback = MA_TRUE;
    config.pulse.pStreamNamePlayback = "Game";
    config.dataCallback = fill;
    config.pUserData = device.get();
    const ma_context_config context = context_config_for(backend);
    device->is_open_ = ma_device_init_ex(&backend, 1, &context, &config, &device->device_) == MA_SUCCESS;
    if (!device->is_open_ || ma_device_start(&device->device_) != MA_SUCCESS) {
        return nullptr;
    }
    return device;
}

Device::~Device() {
    if (is_open_) {
        // Only stopping wakes a thread that is waiting on a dead PulseAudio server.
        ma_device_stop(&device_);
        ma_device_uninit(&device_);
    }
}

void Device::fill(ma_device* device, void* output, const void* /*input*/, ma_uint32 pairs) {
    Device& self = *static_cast<Device*>(device->pUserData);
    self.mix_.render(std::span(static_cast<float*>(output), std::size_t{2} * pairs));
    self.pairs_played_ += pairs;
}

} // namespace kheper
