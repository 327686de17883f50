#pragma once

#include "core/vec.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace kheper {

/// Something that the player did.
struct Input {
    enum class Type : std::uint8_t { press, repeat, release, motion, focus_lost, quit };

    Type type = Type::press;
    /// A key by its place on a US keyboard ("W", "Left Shift"), or "Mouse Left" and the like.
    std::string key;
    Vec2 motion{};  ///< In the mouse's own counts, with no acceleration while it is captured.
    Vec2 pointer{}; ///< From (0, 0) at the window's top left to (1, 1).
};

std::vector<std::string> key_names();

/// What is printed on that key in the player's layout.
std::string key_label(const std::string& key);

} // namespace kheper
