#pragma once

#include "present/figures.hpp"
#include "present/hands.hpp"

namespace kheper {

/// Draws what weapons keep in the world: projectiles, beams and ropes.
class ProjectileFigures {
public:
    ProjectileFigures(const Viewer& viewer, const Rigs& rigs, const Figures& figures)
        : viewer_(viewer), rigs_(rigs), figures_(figures) {}

    /// `hands` is nothing when the camera is outside the player.
    void add_to(Scene& scene, double lag, const std::optional<HandPlaces>& hands) const;

private:
    void add_projectile(Scene& scene, const Projectile& shot, double lag, const std::optional<HandPlaces>& hands) const;
    void add_model(Scene& scene, const Projectile& shot, const Vec3& head, double gone) const;
    void add_reach(Scene& scene, const Projectile& shot) const;
    void add_beam(Scene& scene, const Body& body, const Weapon& weapon, const std::optional<HandPlaces>& hands) const;
    [[nodiscard]] Vec3 source_of(const Body& body, WeaponId weapon, const std::optional<HandPlaces>& hands) const;

    Viewer viewer_;
    const Rigs& rigs_;
    const Figures& figures_;
};

/// The spirit's colour for what is the player's, and harm's for anyone else's.
glm::vec3 colour_of(BodyId owner, const Viewer& viewer, double strength);

/// The weapon's own colour, unless the shot can hurt the player: all of those have harm's.
glm::vec3 colour_of(WeaponId weapon, BodyId owner, const Viewer& viewer, double strength);

/// A shot leaves the eye, but is drawn from the hand at first. This falls from 1 to 0 as it joins the line of the aim.
double share_from_hand(const Projectile& shot, double travelled);

/// Whether that body is surging. False if it is gone.
bool is_surging(BodyId id, const World& world);
/// Of that body's surge, or of a husk that it has thrown.
glm::vec3 power_colour_of(BodyId owner, const Viewer& viewer, double strength);

} // namespace kheper
