// What the world and its events mean to the ear.
#pragma once

#include "replay/viewer.hpp"

namespace kheper {

/// The `soundscapes/` definition that is named after the level, or else `game`.
const SoundscapeDef& soundscape_of(const Viewer& viewer);

/// The level's own choice, or else its mode's, or else the game's.
DefId<MusicDef> music_of(const Viewer& viewer);

/// The sound that the event's weapon, body or prop names for it, if any.
DefId<SoundDef> defined_sound_of(const Event& event, const Viewer& viewer);

/// Where the event is heard from. None for news, and for the player's own sounds.
std::optional<Vec3> place_of_sound(const Event& event, const Viewer& viewer);

/// Whether only the player to whom it happens should hear of it.
bool is_personal(Event::Type type);

/// How many enemies are after a foe, and the player's style rank.
Intensity intensity_of(const Viewer& viewer);

/// How hard its feet or wings are working, from 0 for not at all to 1.
double effort_of_stride(const Motion& motion, const Moveset& moves);

/// How far a weapon is through its charge or its wind-up, from 0 to 1.
double readiness_of(const Weapon& weapon, const WeaponDef::Trigger& trigger);

} // namespace kheper
