#pragma once

#include "render/scene.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// What is done to the whole picture: light at its edges, a hack's warp, a surge's rays and the stark frames of a hit.
class ScreenEffects {
public:
    void follow(const Viewer& viewer);
    /// Without `flashes`, all that is left is a dim, still light at the edges.
    void add_to(Scene& scene, bool flashes) const;

private:
    void hear_own(const Event& event);

    Vec3 border_{};
    double warp_ = 0;
    double surge_ = 0;
    double dodge_ = 0;
    Ticks stark_ = 0;
};

} // namespace kheper
