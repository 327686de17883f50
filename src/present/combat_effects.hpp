#pragma once

#include "present/figures.hpp"
#include "present/hands.hpp"
#include "present/particles.hpp"
#include "present/shot_trails.hpp"

namespace kheper {

/// Answers shots, blows, blasts and deaths with particles.
struct CombatEffects {
    void answer(const Event& event, const HandPlaces& hands) const;
    /// Exhaust behind what flies under its own power.
    void trail_projectiles() const;

    Viewer viewer;
    const Figures& figures;
    Particles& particles;
    ShotTrails& trails;

private:
    void answer_shot(const Event& event, const HandPlaces& hands) const;
    void answer_swing(const Event& event) const;
    void answer_impact(const Event& event) const;
    void answer_blast(const Event& event) const;
    /// Of whatever set off the blast: a husk, or a shot on contact.
    [[nodiscard]] Colour fire_of(const Event& blast) const;
};

} // namespace kheper
