// What the bot and the tester both know how to do.
#pragma once

#include "replay/session.hpp"

namespace kheper {

/// Whether the player, moved by `offset`, has harmless ground no more than `depth` below.
bool has_floor_at(const Session& session, const Vec3& offset, double depth);

enum class Drops : bool { taken, shunned };

/// The clear heading nearest to `wanted`, with some loyalty to the one `before`, which takes it round a corner.
Vec3 clearest_heading(const Session& session, const Vec3& wanted, const Vec3& before, Drops drops);

/// How good a body is to fight on in.
double worth_of(const Body& body);

} // namespace kheper
