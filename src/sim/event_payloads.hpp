// What each type of event carries, besides whose it is and where. The table in event.hpp pairs them.
#pragma once

#include "core/vec.hpp"
#include "defs/cause.hpp"
#include "defs/weapon_def.hpp"
#include "sim/body_id.hpp"

#include <variant>

namespace kheper::payload {

struct None {};

struct Speed {
    double speed = 0; ///< Of the fall, or into the liquid.
};

struct Height {
    double height = 0; ///< That was fallen, or is to be risen.
};

struct Shot {
    WeaponId weapon;
    Vec3 direction{};
};

struct Tracer {
    WeaponId weapon;
    Vec3 travel{};
};

struct Impact {
    WeaponId weapon;
    BodyId victim = BodyId::none;
    Vec3 normal{};
};

struct Bat {
    WeaponId weapon; ///< Of the projectile.
};

struct Stick {
    BodyId host = BodyId::none;
};

struct Merge {
    double power = 1;
};

struct Blast {
    double radius = 0;
    bool pulls = false;
};

struct Blink {
    Vec3 travel{};
};

struct Shatter {
    DefId<PropDef> prop;
    BodyId thrower = BodyId::none;
    Vec3 velocity{};
};

struct Hurt {
    BodyId attacker = BodyId::none; ///< None for the level.
    double damage = 0;
    Cause cause = Cause::other;
    bool is_weak_point = false;
};

/// Something that one body does to another.
struct Other {
    BodyId other = BodyId::none;
};

struct Feat {
    DefId<FeatDef> feat;
    double points = 0;
};

struct Rank {
    int index = 0; ///< Among the ranks of the style meter.
};

/// Enough to show a body that has left the world.
struct Death {
    BodyId killer = BodyId::none; ///< None for the level.
    DefId<BodyDef> def;
    Vec3 velocity{};
    double yaw = 0;
    Cause cause = Cause::other;
    bool is_weak_point = false;
    bool was_in_air = false; ///< And was no flyer.
    bool was_foe = false;    ///< Of the heroes.
};

struct Transition {
    int state = 0;  ///< The one that was left.
    int number = 0; ///< For BrainDef::transition_of.
};

struct Wave {
    int number = 0;
    int count = 0; ///< Zero if they never end.
};

struct Score {
    double points = 0;
};

struct Pickup {
    int count = 0;
};

struct Purchase {
    int price = 0;
};

struct Mend {
    Vec3 travel{};
    double mended = 0;
};

struct HackStart {
    BodyId target = BodyId::none;
};

struct BodyChange {
    BodyId left = BodyId::none;
};

struct Machine {
    int index = 0; ///< In Level::machines.
};

struct Message {
    int index = 0; ///< In Level::messages.
};

struct Split {
    int checkpoint = 0; ///< Its number.
};

struct Respawn {
    bool is_with_world = false; ///< The whole world has gone back, and not this player alone.
    bool seems_stuck = false;   ///< The last was moments ago, and there is an earlier checkpoint to go back to.
};

using Any = std::variant<None, Speed, Height, Shot, Tracer, Impact, Bat, Stick, Merge, Blast, Blink, Shatter, Hurt,
                         Death, Transition, Wave, Score, Pickup, Purchase, Mend, HackStart, BodyChange, Machine,
                         Message, Split, Respawn, Other, Feat, Rank>;

} // namespace kheper::payload
