#pragma once

#include "present/visuals.hpp"

#include <vector>

namespace kheper {

/// Chooses and places the visuals of weapons: flashes, trails, swings, impacts and blasts.
class CombatEffects {
public:
    explicit CombatEffects(Visuals& visuals) : viewer_(visuals.viewer()), visuals_(visuals) {}

    void answer(const Event& event) const;
    /// To be called after a tick's events are answered.
    void trail_projectiles();
    void forget() { flying_.clear(); }

private:
    struct Flying {
        WeaponId weapon;
        Vec3 position{};
    };

    void answer_shot(const Event& event) const;
    void answer_ray(const Event& event) const;
    void answer_swing(const Event& event) const;
    void answer_impact(const Event& event) const;
    void answer_blast(const Event& event) const;
    /// The weapon that set off the blast, or that of the husk that did. It may be none.
    [[nodiscard]] WeaponId cause_of(const Event& blast) const;

    Viewer viewer_;
    Visuals& visuals_;
    std::vector<Flying> flying_; ///< The projectiles of the tick before, since a fuse's blast names no weapon.
};

} // namespace kheper
