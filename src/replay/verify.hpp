#pragma once

#include "replay/session.hpp"

namespace kheper {

struct Verdict {
    enum class Kind : std::uint8_t {
        sound,
        other_rules,      ///< The level, the definitions or the game have changed. Nothing was played.
        other_navigation, ///< It differs, and may be true all the same: enemies here walk on other meshes.
        differs,
    };

    Kind kind = Kind::sound;
    std::string cause; ///< To follow the name of the run's file.

    explicit operator bool() const { return kind == Kind::sound; }
};

/// Restarts `session`, plays the run's commands in it, and compares all that the run says with what happens.
/// The session must have been opened with the run's body, seed and difficulty.
Verdict verify(const Run& run, Session& session);

} // namespace kheper
