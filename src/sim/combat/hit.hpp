// Where a delivery ends and its effects begin.
#pragma once

#include "sim/combat/health.hpp"
#include "sim/combat/targets.hpp"

namespace kheper {

struct Hit {
    BodyId owner = BodyId::none;
    Touch touch{};   ///< What was hit. Nothing, for a burst in mid-air.
    Vec3 position{}; ///< Never inside a solid.
    Vec3 line{};     ///< The unit vector that it came along.
    double strength = 1;
    Cause cause = Cause::shot;
    int generation = 0; ///< How many times over an effect has fired another weapon to bring it about.
};

/// Does all that any shot does to what it touches (presses a button, sets off an explosive), then `effects`.
void strike(const Sim& sim, const Hit& hit, const EffectList& effects);

/// A weapon's hit: it is announced and struck, and then jumps on if the weapon chains.
void land(const Sim& sim, const Hit& hit, WeaponId weapon);

/// A hit by a body on itself, along its aim.
Hit hit_on_self(const Body& body);

/// Harm and pushes for whichever of a body or a prop was touched.
void hurt(const Sim& sim, const Touch& touch, double amount, BodyId by, Wound wound = {});
void push(const Sim& sim, const Touch& touch, DefId<ForceDef> force, const Vec3& impulse, BodyId by);

} // namespace kheper
