#pragma once

#include "replay/viewer.hpp"

namespace kheper {

/// Helps a thumb to stay on a visible enemy or grenade. It acts on the view, before a command is made of it.
class AimAssist {
public:
    struct Help {
        double pace = 1; ///< Factor on the speed of looking.
        Aim pull;        ///< Degrees to turn this frame, if the player is moving or looking.
    };

    /// To be called every frame. `strength` is from 0, which is off, to 1.
    Help help(const Viewer& viewer, const Vec3& eye, Aim aim, double strength, double seconds);

private:
    BodyId followed_ = BodyId::none;
    Aim bearing_; ///< To it, in the last frame.
};

} // namespace kheper
