#include "present/sound/sound_recorder.hpp"

#include "audio/samples.hpp"

namespace kheper {

SoundRecorder::SoundRecorder(const Viewer& viewer, const Volumes& volumes)
    : viewer_(viewer), soundscape_(viewer, mixer_) {
    mixer_.set_volumes(volumes);
}

void SoundRecorder::follow() {
    soundscape_.follow();
    record_tick(true);
}

void SoundRecorder::wait(Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
        record_tick(false);
    }
}

void SoundRecorder::record_tick(bool is_playing) {
    static_assert(sample_rate % ticks_per_second == 0);
    constexpr std::size_t in_tick = std::size_t{2} * sample_rate / ticks_per_second;
    const Body& player = viewer_.body();
    soundscape_.listen(eye_of(player, viewer_.defs()), player.head, tick_seconds, is_playing);
    pairs_.resize(pairs_.size() + in_tick);
    mixer_.render(std::span(pairs_).last(in_tick));
}

} // namespace kheper
