#pragma once

#include "core/box.hpp"
#include "core/random.hpp"
#include "present/happening.hpp"
#include "present/particle.hpp"
#include "render/scene.hpp"

#include <functional>
#include <vector>

namespace kheper {

/// Brief light and smoke that flies, fades and touches nothing.
class Particles {
public:
    /// Where a body is drawn. Empty if it is gone.
    using BoxOf = std::function<Box(BodyId)>;

    /// The visual must outlive its particles. While there are too many already, it is left out.
    void add(const VisualDef& visual, Happening happening, const Camera& lens);
    void follow();
    void forget() { particles_.clear(); }
    /// Without `flashes`, those that are flashes or lights are left out.
    void add_to(Scene& scene, double lag, bool flashes, const BoxOf& box_of) const;

    Random& random() { return random_; }

private:
    std::vector<Particle> particles_;
    Random random_;
};

} // namespace kheper
