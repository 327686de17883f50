#include "audio/music/tape.hpp"

#include <array>
#include <span>

namespace kheper {

Tape::Tape(const Score& score, int place)
    : decoder_(score.recording), loop_from_(score.music.loop_from),
      gain_(static_cast<float>(gain_of_decibels(score.music.level))), played_(to_samples(place)) {
    if (place > 0) {
        decoder_.seek(place);
    }
}

StereoBlock Tape::play(const Intensity& /*intensity*/) {
    std::array<float, std::size_t{2} * block_length> pairs{};
    const std::size_t count = decoder_.read(pairs);
    played_ += count;
    if (count < block_length) {
        decoder_.seek(loop_from_);
        played_ = to_samples(loop_from_) + decoder_.read(std::span(pairs).subspan(2 * count));
    }
    StereoBlock block;
    for (std::size_t index = 0; index < block_length; ++index) {
        block.left[index] = pairs[2 * index] * gain_;
        block.right[index] = pairs[2 * index + 1] * gain_;
    }
    return block;
}

} // namespace kheper
