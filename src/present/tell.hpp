// What the state of a fight tells the player. The picture and the HUD both read it.
#pragma once

#include "replay/viewer.hpp"

#include <optional>

namespace kheper {

struct Tell {
    WeaponId weapon;          ///< The one that is marked, or else the gun. It may be none.
    std::optional<Vec3> mark; ///< Once the attack is committed.
    double progress = 0;      ///< From 0 when the mark was made to 1 when it is due.
    bool is_winding_up = false;
};

/// Nothing, unless a brain has the body winding up or committed.
std::optional<Tell> tell_of(const Body& body, const Viewer& viewer);

/// How far the widest of these effects reaches.
double reach_of(const EffectList& effects);

/// Whether what that body fires can hurt the player.
bool is_hostile(BodyId owner, const Viewer& viewer);

/// Whether it is an enemy whose ward is broken, and which the player may therefore take.
bool is_open_to_hack(const Body& body, const Viewer& viewer);

/// 1 as a surge begins, and 0 from half a second later.
double surge_onset(const Body& body, const Defs& defs);

} // namespace kheper
