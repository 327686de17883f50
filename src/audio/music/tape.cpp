#include "audio/music/tape.hpp"

#include <array>
#include <cstddef>

namespace kheper {

Tape::Tape(const Score& score, int place)
    : decoder_(score.recording, place, score.music.loop_from), loop_from_(score.music.loop_from),
      length_(score.seconds()), played_(place), gain_(static_cast<float>(gain_of_decibels(score.music.level))) {}

StereoBlock Tape::play(const Intensity& /*intensity*/) {
    std::array<float, std::size_t{2} * block_length> pairs{};
    decoder_.read(pairs);
    played_ += block_seconds;
    played_ -= played_ >= length_ ? length_ - loop_from_ : 0;
    StereoBlock block;
    for (std::size_t index = 0; index < block_length; ++index) {
        block.left[index] = pairs[2 * index] * gain_;
        block.right[index] = pairs[2 * index + 1] * gain_;
    }
    return block;
}

} // namespace kheper
