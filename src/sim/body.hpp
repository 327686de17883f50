// The one kind of actor. The player's body differs from an enemy's only in where its commands come from.
#pragma once

#include "defs/body_def.hpp"
#include "sim/body_id.hpp"
#include "sim/combat/weapon.hpp"
#include "sim/command.hpp"
#include "sim/move/motion.hpp"

namespace kheper {

/// A brain's memory.
struct Mind {
    DefId<BrainDef> brain; ///< None for a dummy.
    int state = 0;
    Ticks age = 0; ///< Of the state.
    bool sees_foe = false;
    bool alarmed = false; ///< Since the state began.
    Vec3 foe_at{};        ///< Where it was last seen or heard.
    double lean = 1;      ///< Which way it circles and looks about: 1 or -1.
};

struct Body {
    BodyId id = BodyId::none;
    DefId<BodyDef> def;
    int spawn = -1; ///< In Level::spawns, if it came from there.
    double health = 0;
    Command command;
    Buttons pressed; ///< Those of `command` that were not held the tick before.
    Motion motion;
    Kit kit;
    Mind mind;
    bool fresh = true; ///< The player has never had it.

    struct Timers {
        Ticks grace = 0;  ///< Nothing hurts it.
        Ticks reel = 0;   ///< It gets no commands.
        Ticks resist = 0; ///< It cannot be hacked.
        Ticks hazard = 0; ///< The level cannot hurt it again.
    } timers;

    [[nodiscard]] bool alive() const { return health > 0; }

    void obey(const Command& next) {
        pressed = next.buttons.without(command.buttons);
        command = next;
    }

    /// Goes on looking where it looks, and lets go of everything else.
    void relax() { obey({.buttons = {}, .yaw = command.yaw, .pitch = command.pitch}); }
};

/// Where its shots go: as commanded, and lifted by recoil.
inline Aim aim_of(const Body& body) {
    const Aim aim = body.command.aim();
    return {aim.yaw, std::min(aim.pitch + body.kit.recoil, steepest_pitch)};
}

} // namespace kheper
