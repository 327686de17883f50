#pragma once

#include "replay/session.hpp"

namespace kheper {

struct Verdict {
    enum class Kind : std::uint8_t {
        sound,
        other_rules, ///< The level, the definitions or the game have changed. Nothing was played.
        mislabelled, ///< It plays as it says, but names another body, difficulty or set of mods.
        differs,
    };

    Kind kind = Kind::sound;
    std::string cause; ///< To follow the name of the run's file.

    explicit operator bool() const { return kind == Kind::sound; }
    /// Whether its commands lead where it says, and so can be shown.
    [[nodiscard]] bool plays() const { return kind == Kind::sound || kind == Kind::mislabelled; }
};

/// Restarts `session`, plays the run's commands in it, and compares all that the run says with what happens.
/// The session must have been opened with the run's body, seed, difficulty and number of heroes.
Verdict verify(const Run& run, Session& session);

/// The same run under the rules of `config`, if its commands still come to the same end in the same time there.
std::optional<Run> carried_over(const Run& run, const SessionConfig& config);

} // namespace kheper
