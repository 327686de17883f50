// The trigger_* classes. Their keys and defaults are Quake's.
#pragma once

#include "level/build/draft.hpp"

namespace kheper {

void add_finish(LevelDraft& draft, const EntityKeys& keys);
void add_checkpoint(LevelDraft& draft, const EntityKeys& keys);
void add_boost(LevelDraft& draft, const EntityKeys& keys);
void add_once(LevelDraft& draft, const EntityKeys& keys);
void add_multiple(LevelDraft& draft, const EntityKeys& keys);
void add_relay(LevelDraft& draft, const EntityKeys& keys);
void add_counter(LevelDraft& draft, const EntityKeys& keys);
void add_wave(LevelDraft& draft, const EntityKeys& keys);
void add_hurt(LevelDraft& draft, const EntityKeys& keys);
void add_push(LevelDraft& draft, const EntityKeys& keys);
void add_teleport(LevelDraft& draft, const EntityKeys& keys);
void add_hazard(LevelDraft& draft, const EntityKeys& keys);
void add_bumper(LevelDraft& draft, const EntityKeys& keys);
void add_cannon(LevelDraft& draft, const EntityKeys& keys);

/// Quake 2's, which is a point.
void add_teleport_pad(LevelDraft& draft, const EntityKeys& keys);
/// For another game's item, which is left out but still fires its targets when the player passes over it.
void add_pickup_trigger(LevelDraft& draft, const EntityKeys& keys);
/// Finishes those two, once the level's solids are known.
void set_on_floors(LevelDraft& draft);

} // namespace kheper
