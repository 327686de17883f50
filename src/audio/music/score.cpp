#include "audio/music/score.hpp"

#include "audio/block.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace kheper {

Score::Score(MusicDef piece, std::vector<SoundClip> sounds) : music(std::move(piece)), clips(std::move(sounds)) {
    constexpr double shortest_loop = 0.1; // s
    if (!music.file.exists()) {
        return;
    }
    recording = read_audio(music.file.path);
    if (recording->seconds < music.loop_from + shortest_loop) {
        throw BadInput({music.file.path, 0,
                        fmt::format("is {:.2f} s long, and must go on for {} s after 'loop_from', which is {}",
                                    recording->seconds, shortest_loop, music.loop_from)});
    }
}

int Score::blocks_in_bar() const {
    return static_cast<int>(std::lround(music.beats * 60 / music.tempo / block_seconds));
}

double Score::bar_seconds() const {
    return blocks_in_bar() * block_seconds;
}

double Score::seconds() const {
    if (recording) {
        return recording->seconds;
    }
    std::size_t bars = 0;
    for (const std::string& name : music.order) {
        bars += music.section_named(name)->bars;
    }
    for (const MusicPart& part : music.parts) {
        bars = music.order.empty() ? std::max(bars, part.line.bars.size()) : bars;
    }
    return static_cast<double>(bars) * bar_seconds();
}

} // namespace kheper
