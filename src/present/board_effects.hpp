#pragma once

#include "present/figures.hpp"
#include "present/particles.hpp"

namespace kheper {

/// Glitches, the mender's beam, and drops.
class BoardEffects {
public:
    BoardEffects(const Viewer& viewer, const Figures& figures) : viewer_(viewer), figures_(figures) {}

    void follow();
    void forget() { particles_.forget(); }
    /// Without `flashes`, a glitch holds still and tears nothing.
    void add_to(Scene& scene, double lag, bool flashes) const;

private:
    void add_glitch(Scene& scene, const Glitch& glitch, bool flashes) const;

    Viewer viewer_;
    const Figures& figures_;
    Particles particles_;
};

} // namespace kheper
