// What a player who cannot hear is told of a sound.
#pragma once

#include "replay/viewer.hpp"

#include <optional>
#include <string>

namespace kheper {

struct Caption {
    std::string words;
    BodyId body = BodyId::none; ///< Whose place it follows. None for a sound that stays where it was made.
    Vec3 position{};
    double importance = 1; ///< As a sound's.
};

/// None if its sound has no caption, comes from no direction, or is too far off to be heard.
std::optional<Caption> caption_of(const Event& event, const Viewer& viewer);

} // namespace kheper
