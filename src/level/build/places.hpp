// The points that brains, waves and the solver use: waypoints, vantages, spawners and hints.
#pragma once

#include "level/build/draft.hpp"

namespace kheper {

/// Before any entity that can name one.
void add_waypoints(LevelDraft& draft);
/// The index of the waypoint that `keys` names under `key`, or -1.
int waypoint_named(LevelDraft& draft, const EntityKeys& keys, std::string_view key);
/// Joins those between which a flyer has a clear way, once the solids are built.
void join_waypoints(Level& level);

void warn_of_buried_places(LevelDraft& draft);

void add_vantage(LevelDraft& draft, const EntityKeys& keys);
WaveRoom wave_room_of(LevelDraft& draft, const EntityKeys& keys);

/// Gives a level that is played for a score, and has no `trigger_wave`, one room with all its spawners.
void add_arena(LevelDraft& draft, const EntityKeys& worldspawn);

} // namespace kheper
