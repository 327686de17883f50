#include "audio/device.hpp"

#include "audio/openal.hpp"
#include "audio/samples.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cassert>

namespace kheper {
namespace {

constexpr float metres_per_unit = 1.0F / 32;

/// On a machine with no sound card, ALSA and OpenAL each write pages about it to the standard error.
class HushedErrors {
public:
    HushedErrors() {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    HushedErrors(const HushedErrors&) = delete;
    HushedErrors& operator=(const HushedErrors&) = delete;
    ~HushedErrors() {
        dup2(errors_, STDERR_FILENO);
        close(errors_);
    }

private:
    int errors_ = dup(STDERR_FILENO);
};

ALCcontext* open_context(Output output) {
    constexpr std::array for_speakers{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_FREQUENCY, sample_rate, 0};
    constexpr std::array for_memory{ALC_OUTPUT_LIMITER_SOFT,
                                    ALC_TRUE,
                                    ALC_FREQUENCY,
                                    sample_rate,
                                    ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_SHORT_SOFT,
                                    0};
    const HushedErrors hushed;
    ALCdevice* speakers = output == Output::speakers ? alcOpenDevice(nullptr) : nullptr;
    ALCcontext* context = speakers != nullptr ? alcCreateContext(speakers, for_speakers.data()) : nullptr;
    return context != nullptr ? context : alcCreateContext(alcLoopbackOpenDeviceSOFT(nullptr), for_memory.data());
}

void close_context(void* handle) {
    auto* context = static_cast<ALCcontext*>(handle);
    ALCdevice* device = alcGetContextsDevice(context);
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
    alcCloseDevice(device);
}

} // namespace

Device::Device(Output output) : context_(open_context(output), close_context) {
    assert(alcGetCurrentContext() == nullptr);
    alcMakeContextCurrent(static_cast<ALCcontext*>(context_.get()));
    alListenerf(AL_METERS_PER_UNIT, metres_per_unit);
    alGenAuxiliaryEffectSlots(1, &room_);
}

void Device::set_reverb(const Reverb& reverb) const {
    ALuint effect = 0;
    alGenEffects(1, &effect);
    alEffecti(effect, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(effect, AL_REVERB_GAIN, static_cast<float>(gain_of_decibels(reverb.level)));
    alEffectf(effect, AL_REVERB_DECAY_TIME, static_cast<float>(reverb.decay));
    alEffectf(effect, AL_REVERB_DECAY_HFRATIO, static_cast<float>(reverb.brightness));
    alAuxiliaryEffectSloti(room_, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect));
    alDeleteEffects(1, &effect);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it acts on this device's context
void Device::set_listener(const Vec3& position, Aim aim, double gain) const {
    const Axes axes = axes_of(aim);
    const glm::vec3 ear = position;
    const std::array<glm::vec3, 2> orientation{axes.forward, axes.above};
    alListenerfv(AL_POSITION, &ear.x);
    alListenerfv(AL_ORIENTATION, &orientation[0].x);
    alListenerf(AL_GAIN, static_cast<float>(gain));
}

void Device::render(std::span<std::int16_t> pairs) const {
    alcRenderSamplesSOFT(alcGetContextsDevice(static_cast<ALCcontext*>(context_.get())), pairs.data(),
                         static_cast<ALCsizei>(pairs.size() / 2));
}

} // namespace kheper
