// Finding and placing heroes, for rules that in a game for one would just say "the player".
#pragma once

#include "sim/world.hpp"

namespace kheper {

/// A living one, if any is.
const Player& nearest_hero(const World& world, const Vec3& place);
Player& nearest_hero(World& world, const Vec3& place);

inline const Body& nearest_hero_body(const World& world, const Vec3& place) {
    return world.body_of(nearest_hero(world, place));
}

bool is_any_hero_in(const World& world, const Defs& defs, const Box& region);

/// The hero's body is dead, or the one that waits for the hero is.
bool is_down(const World& world, const Player& hero);

/// Where a body of that kind can join another that stands at `place`: on safe floor beside or behind it if there is
/// any, and otherwise in the very same place, since bodies that overlap can walk apart. Side-on, it is always there.
/// `self` is the body that is to be moved, if it is already in the world.
Vec3 place_beside(const World& world, const Level& level, const Defs& defs, const Place& place, DefId<BodyDef> def,
                  BodyId self = BodyId::none);

} // namespace kheper
