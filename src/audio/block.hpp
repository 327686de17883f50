// The mix is made in blocks of one length, so it is the same however much a device asks for at a time.
#pragma once

#include <array>

namespace kheper {

/// In samples: 1.7 ms, and a fifth of a tick.
inline constexpr int block_length = 80;

using Block = std::array<float, block_length>;

/// What the sources add themselves to.
struct Buses {
    Block left{};
    Block right{};
    Block room{}; ///< The reverb's input.
};

} // namespace kheper
