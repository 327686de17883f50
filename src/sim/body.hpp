// The one kind of actor. A player's body differs from an enemy's only in where its commands come from.
#pragma once

#include "defs/body_def.hpp"
#include "sim/body_id.hpp"
#include "sim/combat/weapon.hpp"
#include "sim/command.hpp"
#include "sim/mind/mind.hpp"
#include "sim/move/motion.hpp"
#include "sim/team.hpp"

namespace kheper {

struct Body {
    BodyId id = BodyId::none;
    DefId<BodyDef> def;
    int spawn = -1; ///< In Level::spawns, if it came from there.
    int room = -1;  ///< In Level::rooms, if it came in a wave.
    BodyId summoner = BodyId::none;
    Team team = Team::enemies; ///< That of whoever controls it.
    double health = 0;
    double facing = 0; ///< The yaw of its trunk.
    Aim head;          ///< The commanded aim, as far as its neck allows.
    Command command;
    Buttons pressed; ///< Those of `command` that were not held the tick before.
    Motion motion;
    Kit kit;
    Mind mind;
    bool fresh = true; ///< No player has ever had it.

    struct Timers {
        Ticks grace = 0;     ///< Nothing hurts it.
        Ticks reel = 0;      ///< It gets no commands.
        Ticks resist = 0;    ///< It cannot be hacked.
        Ticks knockback = 0; ///< Thorns cannot throw it again.
        Ticks surge = 0;     ///< It fires faster and hits harder.
        Ticks charm = 0;     ///< It is on the side of whoever charmed it.
    } timers;

    /// What stands between an enemy and a stagger. While it has a ward, that is also what keeps the hack out.
    struct Poise {
        double lost = 0;     ///< From 0 to 1, at which it is staggered.
        Ticks settle = 0;    ///< Before it starts to come back.
        Ticks steady = 0;    ///< Nothing staggers it again, unless that breaks a ward.
        Ticks ward_down = 0; ///< Its ward is broken.
        Ticks ward_lent = 0; ///< An ally has given it one.
        bool has_ward = false;
    } poise;

    /// A body that a player has just left.
    struct Husk {
        BodyId thrower = BodyId::none; ///< The body that the player is in now.
        Ticks flight = 0;              ///< It hurts what it hits.
        Ticks fuse = 0;                ///< It bursts when this runs out, or when it dies.
    } husk;

    struct Mount {
        BodyId carrier = BodyId::none; ///< The body that it rides on.
        int seat = 0;                  ///< Among the mounts of the carrier's definition.
        bool has_riders = false;       ///< Its own have been added.
    } mount;

    [[nodiscard]] bool alive() const { return health > 0; }

    [[nodiscard]] bool is_warded() const { return (poise.has_ward || poise.ward_lent > 0) && poise.ward_down == 0; }

    void obey(const Command& next) {
        pressed = next.buttons.without(command.buttons);
        command = next;
    }

    /// Goes on looking where it looks, and lets go of everything else.
    void relax() { obey({.buttons = {}, .yaw = command.yaw, .pitch = command.pitch}); }
};

inline Aim within_neck(Aim aim, double facing, const BodyDef::Neck& neck) {
    const double twist = wrap_degrees(aim.yaw - facing);
    return {std::abs(twist) <= neck.turn ? aim.yaw : facing + std::clamp(twist, -neck.turn, neck.turn),
            std::clamp(aim.pitch, -neck.tilt, neck.tilt)};
}

/// Brings the head and trunk round after the command, for one tick.
inline void turn_head(Body& body, const BodyDef::Neck& neck) {
    const Aim aim = body.command.aim();
    const double most = neck.turn >= 180 ? 360 : neck.body_turn * tick_seconds;
    body.facing = wrap_degrees(body.facing + std::clamp(wrap_degrees(aim.yaw - body.facing), -most, most));
    body.head = within_neck(aim, body.facing, neck);
}

/// Where its shots go: where its head points, lifted by recoil.
inline Aim aim_of(const Body& body) {
    const Aim& aim = body.head;
    return {aim.yaw, std::min(aim.pitch + body.kit.recoil, steepest_pitch)};
}

/// Where a place on the body is in the world. `at` is as definitions give it: from the feet, with X ahead, unscaled.
inline Vec3 place_on(const Body& body, const BodyDef& def, const Vec3& at) {
    const Vec3 ahead = heading_of(body.facing);
    const double crouch = height_of(body.motion, def.moves) / def.moves.size.height;
    return body.motion.position + (ahead * at.x - right_of(ahead) * at.y + up * (at.z * crouch)) * def.scale;
}

} // namespace kheper
