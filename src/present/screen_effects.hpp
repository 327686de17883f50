#pragma once

#include "present/happening.hpp"
#include "render/scene.hpp"
#include "replay/viewer.hpp"

#include <vector>

namespace kheper {

/// What is done to the whole picture: for as long as the player surges, dodges or is hasted, and briefly by visuals.
class ScreenEffects {
public:
    /// `screen` must outlive its own `life`.
    void add(const VisualDef::Screen& screen, const Happening& happening);
    void follow(const Viewer& viewer);
    /// Without `flashes`, all that is left is a dim, still light at the edges.
    void add_to(Scene& scene, bool flashes, double lag = 0) const;

private:
    struct Pulse {
        const VisualDef::Screen* screen = nullptr;
        glm::vec3 colour{};
        double age = 0; ///< Seconds.
    };

    std::vector<Pulse> pulses_;
    double haste_ = 0;
    double surge_ = 0;
    double dodge_ = 0;
};

} // namespace kheper
