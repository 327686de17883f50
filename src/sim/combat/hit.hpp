// Where a delivery ends and its effects begin.
#pragma once

#include "sim/combat/targets.hpp"

namespace kheper {

struct Hit {
    BodyId owner = BodyId::none;
    Touch touch{};   ///< What was hit. Nothing, for a burst in mid-air.
    Vec3 position{}; ///< Never inside a solid.
    Vec3 line{};     ///< The unit vector that it came along.
    double strength = 1;
    bool is_blow = false;
};

/// Does all that any shot does to what it touches (presses a button, sets off an explosive), then `effects`.
void strike(const Sim& sim, const Hit& hit, const EffectList& effects);

void announce_impact(const Sim& sim, const Hit& hit, WeaponId weapon);

/// A hit by a body on itself, along its aim.
Hit hit_on_self(const Body& body);

/// Harm and pushes for whichever of a body or a prop was touched.
void hurt(const Sim& sim, const Touch& touch, double amount, BodyId by);
void push(const Sim& sim, const Touch& touch, DefId<ForceDef> force, const Vec3& impulse, BodyId by);

} // namespace kheper
