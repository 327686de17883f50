// An echo that comes from the left, then from the right, and so on.
#pragma once

#include "audio/block.hpp"
#include "audio/stereo_filter.hpp"
#include "defs/music_def.hpp"

#include <cstddef>
#include <vector>

namespace kheper {

class Echo {
public:
    /// `delay` is in samples, and at least a block.
    explicit Echo(std::size_t delay) : left_(delay), right_(delay) {}

    void answer(const Block& sent, const MusicDef::Echo& echo, StereoBlock& block);

private:
    std::vector<float> left_;
    std::vector<float> right_;
    std::size_t next_ = 0;
    StereoFilter high_cut_;
    StereoFilter low_cut_;
};

} // namespace kheper
