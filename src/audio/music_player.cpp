#include "audio/music_player.hpp"

#include "audio/sequencer.hpp"
#include "core/hash.hpp"
#include "core/parallel.hpp"

#include <memory>
#include <utility>

namespace kheper {
namespace {

std::uint64_t hash_of_music(const Defs& defs, const MusicDef& music) {
    Hasher hasher;
    hasher.add(music);
    for (const MusicPart& part : music.parts) {
        hasher.add(defs[part.sound]);
    }
    return hasher.digest();
}

} // namespace

void MusicPlayer::play(const Defs& defs, DefId<MusicDef> id) {
    music_ = id ? defs[id] : MusicDef{};
    const std::uint64_t hash = hash_of_music(defs, music_);
    if (std::exchange(playing_, hash) == hash) {
        return;
    }
    stop();
    const std::vector<MusicPart>& parts = music_.parts;
    std::vector<Samples> laps(parts.size());
    in_parallel(static_cast<int>(parts.size()), core_count(),
                [&](int part, int /*worker*/) { laps[part] = sequence(music_, parts[part], defs[parts[part].sound]); });
    for (std::size_t part = 0; part < parts.size(); ++part) {
        Channel& channel = mix_.start(std::make_shared<const Samples>(std::move(laps[part])), Playback::locked_loop);
        channel.staging = {.pan = parts[part].pan, .reverb = defs[parts[part].sound].reverb};
        faders_.push_back({&channel});
    }
}

void MusicPlayer::update(int danger, double seconds) {
    if (faders_.empty()) {
        return;
    }
    constexpr int beats = MusicDef::beats_in_bar;
    const std::size_t bar = samples_in_bar(music_);
    const bool was_in_last_beat = in_last_beat_;
    in_last_beat_ = faders_.front().channel->samples_played() % bar * beats / bar == beats - 1;
    danger_in_bar_ = std::max(danger_in_bar_, danger);
    if (in_last_beat_ && !was_in_last_beat) {
        danger_played_ = std::exchange(danger_in_bar_, 0);
    }
    const double beats_passed = seconds * music_.tempo / 60;
    for (std::size_t part = 0; part < faders_.size(); ++part) {
        double& level = faders_[part].level;
        level = danger_played_ >= music_.parts[part].danger
                    ? move_toward(level, 1.0, beats_passed)
                    : move_toward(level, 0.0, beats_passed / (beats * music_.linger));
        faders_[part].channel->staging.gain = level * level * volume_;
    }
}

void MusicPlayer::stop() {
    for (const Fader& fader : faders_) {
        mix_.stop(*fader.channel);
    }
    faders_.clear();
}

} // namespace kheper
