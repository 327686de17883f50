#pragma once

#include "present/view_options.hpp"
#include "render/scene.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// The player's camera. Its place is smoothed and blended between ticks; its aim is the player's, as of this frame.
class Viewpoint {
public:
    explicit Viewpoint(const Viewer& viewer) : viewer_(viewer) {}

    /// To be called after every tick, with the last frame's view options.
    void follow(const ViewOptions& view_options = {});
    /// Starts afresh at the player's eye, with no glide from where it was.
    void cut();

    [[nodiscard]] Vec3 eye(double blend) const { return glm::mix(before_.eye, now_.eye, blend); }
    [[nodiscard]] Camera camera(const ViewOptions& view_options) const;

private:
    struct Frame {
        Vec3 eye{};
        double roll = 0;   ///< Degrees clockwise.
        double recoil = 0; ///< Degrees upward. The crosshair stays on where shots go.
        double widen = 0;  ///< Degrees added to the field of view.
        double shake = 0;  ///< Degrees.
        double punch = 0;  ///< Degrees taken from the field of view, for the moment of a heavy hit.
        double boom = 0;   ///< How far behind the shoulder a third-person camera may be. It eases out, but never in.
    };

    void hear(const Event& event, const Comforts& comforts);
    [[nodiscard]] Vec3 eye_in_body();
    [[nodiscard]] double wanted_roll() const;

    Viewer viewer_;
    Frame before_;
    Frame now_;
    double eye_height_ = 0;
    double stair_lag_ = 0; ///< How far the eye is still behind the last steps.
    double dip_ = 0;       ///< Of the knees, on landing.
    double dip_wanted_ = 0;
};

} // namespace kheper
