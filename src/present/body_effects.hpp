#pragma once

#include "present/figures.hpp"
#include "present/particles.hpp"

namespace kheper {

/// Answers what befalls a body with particles: a commitment, a stagger, a broken ward, a parry, a charm and a husk.
struct BodyEffects {
    void answer(const Event& event) const;
    /// Behind each husk that is in flight.
    void trail_husks() const;

    Viewer viewer;
    const Figures& figures;
    Particles& particles;

private:
    /// No more than `share` of its distance from the player, so that a near sign does not fill the view.
    [[nodiscard]] double kept_small(const Vec3& centre, double radius, double share) const;
    void add_hoop(const Vec3& centre, double radius, const glm::vec3& colour, double life) const;
    void add_star(const Vec3& centre, double radius, const glm::vec3& colour, double life) const;
    void shatter_ward(const Box& box) const;
    void burst_husk(const Event& event) const;
};

/// That of the weapon of a body that has died in this tick, so that each kind bursts in its own.
Colour burst_colour_of(BodyId husk, const Viewer& viewer);

} // namespace kheper
