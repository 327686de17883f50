#include "present/sound/sound_recorder.hpp"

#include "audio/samples.hpp"

namespace kheper {

SoundRecorder::SoundRecorder(const Session& session, const Volumes& volumes)
    : session_(session), soundscape_(session, mixer_) {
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
    const Body& player = session_.player();
    soundscape_.listen(eye_of(player, session_.defs()), player.head, tick_seconds, is_playing);
    pairs_.resize(pairs_.size() + in_tick);
    mixer_.render(std::span(pairs_).last(in_tick));
}

} // namespace kheper
