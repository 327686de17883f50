#pragma once

#include "audio/block.hpp"

#include <miniaudio.h>

#include <array>

namespace kheper {

/// Where treble begins, for the air and for the reverb's brightness.
inline constexpr double treble_frequency = 5000; // Hz

/// A filter that turns the treble down. Only its constructor allocates.
class TrebleShelf {
public:
    TrebleShelf();
    TrebleShelf(const TrebleShelf&) = delete;
    TrebleShelf& operator=(const TrebleShelf&) = delete;
    ~TrebleShelf();

    /// Half of the change in `decibels` is reached at `treble_frequency`.
    void run(Block& block, float decibels);

private:
    void retune(float decibels);

    ma_hishelf2 filter_{};
    float decibels_ = 0;
    std::array<float, 2> inputs_{};  ///< The last two, the older first.
    std::array<float, 2> outputs_{}; ///< Likewise.
};

} // namespace kheper
