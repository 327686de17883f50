#pragma once

#include "present/visuals.hpp"

namespace kheper {

/// Places the visuals of what befalls a body: a wound, a stagger, a broken ward, a death, a hack and a husk.
struct BodyEffects {
    void answer(const Event& event) const;
    /// Behind each husk that is in flight.
    void trail_husks() const;

    Viewer viewer;
    Visuals& visuals;

private:
    [[nodiscard]] Happening from_eye_to_feet(Happening on_body) const;
    void answer_burst(const Event& event) const;
    void answer_end(const Event& event) const;
    void answer_hack(const Event& event, Happening on_body) const;
    void answer_blow(const Event& event, Happening on_body) const;
};

/// The gun, or else the melee, of a body that has died in this tick, so that each kind bursts in its own colour.
WeaponId weapon_of_husk(BodyId husk, const Viewer& viewer);

} // namespace kheper
