#include "audio/source.hpp"

#include "audio/openal.hpp"
#include "audio/samples.hpp"
#include "core/angles.hpp"

#include <vector>

namespace kheper {

SoundBuffer upload_sound(std::span<const float> samples) {
    ALuint name = 0;
    alGenBuffers(1, &name);
    alBufferData(name, AL_FORMAT_MONO_FLOAT32, samples.data(), static_cast<ALsizei>(samples.size_bytes()), sample_rate);
    return SoundBuffer{name};
}

void discard_sound(SoundBuffer buffer) {
    const auto name = static_cast<ALuint>(buffer);
    alDeleteBuffers(1, &name);
}

Source::Source(unsigned room) : room_(room) {
    alGenSources(1, &name_);
    alGenFilters(1, &send_);
    alFilteri(send_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    // Far sounds are duller, and more of what is heard of them is the room.
    alSourcef(name_, AL_AIR_ABSORPTION_FACTOR, 3);
    alSourcef(name_, AL_ROOM_ROLLOFF_FACTOR, 0.4F);
    alSourcei(name_, AL_AUXILIARY_SEND_FILTER_GAIN_AUTO, AL_FALSE);
}

void Source::load(SoundBuffer buffer, bool loops, double reverb) const {
    alSourceStop(name_);
    alSourcei(name_, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(name_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    alFilterf(send_, AL_LOWPASS_GAIN, static_cast<float>(reverb));
    alSource3i(name_, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(room_), 0, static_cast<ALint>(send_));
}

void Source::start() const {
    alSourcePlay(name_);
}

void Source::start_together(std::span<const Source> sources) {
    std::vector<ALuint> names(sources.size());
    std::ranges::transform(sources, names.begin(), &Source::name_);
    alSourcePlayv(static_cast<ALsizei>(names.size()), names.data());
}

void Source::place_in_world(const Vec3& position, double reach) const {
    const glm::vec3 place = position;
    alSourcei(name_, AL_SOURCE_RELATIVE, AL_FALSE);
    alSourcefv(name_, AL_POSITION, &place.x);
    alSourcef(name_, AL_REFERENCE_DISTANCE, static_cast<float>(reach));
}

void Source::place_in_head(double pan) const {
    constexpr double speaker_angle = 30;
    // The listener's own space has X to the right and Z behind.
    const glm::vec3 place = Vec3{sin_degrees(pan * speaker_angle), 0, -cos_degrees(pan * speaker_angle)};
    alSourcei(name_, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcefv(name_, AL_POSITION, &place.x);
    alSourcef(name_, AL_REFERENCE_DISTANCE, 1);
}

void Source::set_gain(double gain) const {
    alSourcef(name_, AL_GAIN, static_cast<float>(gain));
}

void Source::set_pitch(double ratio) const {
    alSourcef(name_, AL_PITCH, static_cast<float>(ratio));
}

std::size_t Source::samples_played() const {
    ALint offset = 0;
    alGetSourcei(name_, AL_SAMPLE_OFFSET, &offset);
    return static_cast<std::size_t>(offset);
}

} // namespace kheper
