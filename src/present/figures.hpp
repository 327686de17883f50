#pragma once

#include "present/figure.hpp"

namespace kheper {

/// A figure for each body in the world.
class Figures {
public:
    Figures(const Viewer& viewer, const Rigs& rigs) : viewer_(viewer), rigs_(rigs) {}

    void follow();
    void forget() { figures_.clear(); }

    /// `unseen` is the body that the camera is in.
    void add_to(Scene& scene, double blend, BodyId unseen, bool flashes) const;

    /// Where a body's box is drawn, and where its shots leave its gun. Empty, or the origin, if it is gone.
    [[nodiscard]] Box box_of(BodyId id, double blend) const;
    [[nodiscard]] Vec3 muzzle_of(BodyId id) const;

    [[nodiscard]] std::span<const Figure> all() const { return figures_; }
    /// Null if it is gone.
    [[nodiscard]] const Figure* find(BodyId id) const;

private:
    Viewer viewer_;
    const Rigs& rigs_;
    std::vector<Figure> figures_; ///< In step with World::bodies.
};

} // namespace kheper
