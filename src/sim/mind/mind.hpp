#pragma once

#include "defs/def_id.hpp"
#include "defs/weapon_def.hpp"
#include "level/level.hpp"
#include "sim/body_id.hpp"

#include <optional>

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

    std::uint64_t luck = 0;       ///< Drawn as the state begins, so that a `chance` is rolled only once in it.
    std::uint64_t signals = 0;    ///< A bit for each of the brain's that has come and has not been acted on.
    std::uint64_t taken_once = 0; ///< A bit for each transition that can be taken only once.

    int before_attack = 0; ///< The state that a stagger sends it back to.
    Ticks turn = 0;        ///< How much longer it has the director's leave to attack.
    double waited = 0;     ///< For a turn.

    /// The place that its attack is fixed on.
    struct Mark {
        Vec3 place{};
        WeaponSlot weapon = WeaponSlot::gun;
        Ticks made_at = 0;
        Ticks due = 0; ///< The tick on which the attack should get there.
    };
    std::optional<Mark> mark;

    BodyId foe = BodyId::none;
    bool sees_foe = false;
    bool is_screened = false; ///< What it sees is behind glass or bars.
    bool alarmed = false;     ///< Since the state began.
    Vec3 foe_at{};            ///< Where it was last seen or heard.
    Vec3 foe_velocity{};
    double foe_turn = 0; ///< Degrees a second by which its course bends, to the left.
    Ticks foe_seen_at = 0;
    bool is_foe_in_air = false;

    /// Where it has chosen to fight from, or the wall that it is making for.
    struct Station {
        Vec3 spot{};
        Vec3 normal{};
        Ticks chosen_at = 0;
    } station;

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
