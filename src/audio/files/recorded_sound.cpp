#include "audio/files/recorded_sound.hpp"

#include "audio/files/decoder.hpp"
#include "audio/loudness.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>

namespace kheper {
namespace {

/// Bends its last 3 ms, so that it leads to silence or, if it loops, into its own start.
void mend_end(Samples& samples, bool loops) {
    const std::size_t length = std::min(to_samples(0.003), samples.size());
    if (length < 2) {
        return;
    }
    const float step = loops ? 2 * samples[0] - samples[1] - samples.back() : -samples.back();
    for (std::size_t index = 0; index < length; ++index) {
        samples[samples.size() - length + index] += step * static_cast<float>(index + 1) / static_cast<float>(length);
    }
}

} // namespace

Waveform read_recorded_sound(const SoundDef& sound) {
    const std::shared_ptr<const EncodedAudio> audio = read_audio(sound.file.path);
    if (audio->seconds > longest_recorded_sound) {
        throw BadInput({sound.file.path, 0,
                        fmt::format("is {:.1f} s long, and a sound may be at most {} s. Anything longer goes in music/",
                                    audio->seconds, longest_recorded_sound)});
    }
    const std::size_t count = std::max<std::size_t>(to_samples(audio->seconds), 1);
    Samples pairs(2 * count);
    Decoder(audio, 0, sound.loop > 0 ? std::optional(0.0) : std::nullopt).read(pairs);
    Waveform waveform{Samples(count), Samples(audio->is_stereo ? count : 0)};
    for (std::size_t index = 0; index < count; ++index) {
        waveform.mid[index] = (pairs[2 * index] + pairs[2 * index + 1]) / 2;
    }
    for (std::size_t index = 0; index < waveform.side.size(); ++index) {
        waveform.side[index] = (pairs[2 * index] - pairs[2 * index + 1]) / 2;
    }
    mend_end(waveform.mid, sound.loop > 0);
    mend_end(waveform.side, sound.loop > 0);
    set_loudness(waveform, sound.level);
    return waveform;
}

} // namespace kheper
