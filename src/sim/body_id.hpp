#pragma once

#include <cstdint>

namespace kheper {

/// A body's serial number. None is given out twice, so a stale one finds nothing rather than a stranger.
enum class BodyId : std::uint32_t { none };

} // namespace kheper
