#pragma once

#include "defs/def_id.hpp"
#include "level/level.hpp"
#include "sim/body_id.hpp"

namespace kheper {

struct PathFollower {
    NavPath path;
    int next = 0; ///< The corner being made for.
    Vec3 goal{};
    Ticks planned_at = 0; ///< Zero if it must be planned.
    Ticks followed_at = 0;

    // Where it was at the last check for being stuck, and how many checks in a row it has failed.
    Vec3 checked_from{};
    Ticks checked_at = 0;
    int stalls = 0;
};

/// A brain's memory.
struct Mind {
    enum class Progress : std::uint8_t { under_way, arrived, no_route };

    DefId<BrainDef> brain; ///< None for a dummy.
    int state = 0;
    Ticks age = 0;   ///< Of the state.
    double lean = 1; ///< Which way it circles and looks about: 1 or -1.

    BodyId foe = BodyId::none;
    bool sees_foe = false;
    bool is_screened = false; ///< What it sees is behind glass or bars.
    bool alarmed = false;     ///< Since the state began.
    Vec3 foe_at{};            ///< Where it was last seen or heard.
    Vec3 foe_velocity{};

    Place post;        ///< Where it stands, or wanders about, when it has no round.
    int waypoint = -1; ///< The next of its round.
    PathFollower follower;
    Progress progress = Progress::under_way; ///< Of this state's journey.
    Vec3 jostle{};                           ///< Away from those who crowd it.

    struct Stroll {
        Vec3 spot{};
        bool chosen = false;
        int failures = 0; ///< In a row.
    } stroll;
};

} // namespace kheper
