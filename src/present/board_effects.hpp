#pragma once

#include "render/scene.hpp"
#include "replay/viewer.hpp"

namespace kheper {

struct Glitch;

/// Glitches and drops.
class BoardEffects {
public:
    explicit BoardEffects(const Viewer& viewer) : viewer_(viewer) {}

    /// Without `flashes`, a glitch holds still and tears nothing.
    void add_to(Scene& scene, double lag, bool flashes) const;

private:
    void add_glitch(Scene& scene, const Glitch& glitch, bool flashes) const;

    Viewer viewer_;
};

} // namespace kheper
