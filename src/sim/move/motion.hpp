#pragma once

#include "core/box.hpp"
#include "defs/moveset.hpp"
#include "level/collision/contents.hpp"
#include "level/plane.hpp"

#include <array>
#include <cstdint>

namespace kheper {

/// `free` is running, falling or swimming under the body's own steering, and `fired` is out of a cannon.
enum class Move : std::uint8_t {
    free,
    dash,
    slide,
    pound,
    wall_run,
    fly,
    grapple,
    wall_slide,
    hover,
    knockback,
    fired,
    hack
};

/// As in a trace, where `free` is "ground" when it is not "air".
inline constexpr auto move_names = std::to_array<std::string_view>(
    {"air", "dash", "slide", "pound", "wallrun", "fly", "grapple", "wallslide", "hover", "knockback", "air", "hack"});
static_assert(move_names.size() == static_cast<std::size_t>(Move::hack) + 1);

struct Footing {
    Vec3 normal = up;
    DefId<MaterialDef> material; ///< None on top of a body.
    int machine = -1;            ///< What carries the body, if anything.

    /// Without the material, so that retexturing a floor changes no hash. Its grip shows in the body's speed.
    [[nodiscard]] std::pair<Vec3, int> identity() const { return {normal, machine}; }
};

/// Where a body is and how it is moving.
struct Motion {
    Vec3 position{}; ///< The centre of the feet.
    Vec3 velocity{}; ///< On the ground, relative to the ground.
    Move move = Move::free;
    bool grounded = false;
    bool low = false;
    Contents liquid = contents::air; ///< At the waist.
    Footing footing;
    Vec3 brushed{};     ///< The normal of a wall or steep slope touched this tick, or zero.
    double stepped = 0; ///< Height gained at a stroke this tick, on stairs, for the camera to smooth.

    struct Stamina {
        int charges = 0;
        Ticks recovered = 0; ///< Toward the next charge.
        Ticks flown = 0;     ///< Toward spending one.
    } stamina;

    struct Jump {
        int air_jumps = 0;      ///< Left in this airtime.
        Ticks wanted = 0;       ///< How much longer a press is remembered.
        Ticks late = 0;         ///< How much longer the ground just left can be jumped from.
        bool is_rising = false; ///< By a jump, which letting go would cut short.
    } jump;

    /// The course that the present move holds.
    struct Course {
        Vec3 heading{};
        double speed = 0;
        double exit_speed = 0; ///< What is left of `speed` when a dash ends.
        Ticks age = 0;
        Ticks length = 0; ///< Of a move that ends by itself.
    } course;

    bool slide_spent = false; ///< A wall ended the slide; the next needs a new press.

    struct Pound {
        double top = 0; ///< The height that it began at.
        Vec3 drift{};   ///< The level velocity that it keeps.
        double bounce = 0;
        Ticks late = 0; ///< How much longer a release gives that bounce.
    } pound;

    struct Wall {
        Plane plane;    ///< Through the body's feet, on the wall last run. No normal if any wall will do.
        Ticks late = 0; ///< How much longer it can be leapt from.
    } wall;

    struct Rope {
        Vec3 anchor{};
        Ticks delay = 0; ///< Until the pull begins.
        Ticks pull_time = 0;
        double least_speed = 0;
        bool ends_in_hop = false;
    } rope;

    struct Haste {
        double factor = 1;
        Ticks left = 0;
    } haste;

    struct Push {
        DefId<ForceDef> force; ///< None in a free slot.
        Vec3 first{};
        Vec3 now{}; ///< The part of `velocity` that it accounts for.
        Ticks age = 0;
    };
    std::array<Push, 2> pushes{};

    /// Of a body with a platformer's moves. Its level velocity is made afresh each tick, of steering and momentum.
    struct Platformer {
        Vec2 momentum{};
        Vec2 last_velocity{};  ///< Any change from it came from outside, and goes into the momentum.
        Ticks kick = 0;        ///< How much longer a wall jump overrules steering.
        Ticks dash_wanted = 0; ///< How much longer a press made just before landing is remembered.
        bool has_dashed = false;
        bool has_hovered = false;
    } platformer;
};

Motion motion_at(const Vec3& feet, const Moveset& moves);

inline double height_of(const Motion& motion, const Moveset& moves) {
    return motion.low ? moves.size.low_height : moves.size.height;
}

inline Box box_of(const Motion& motion, const Moveset& moves) {
    return standing_box(motion.position, moves.size.width, height_of(motion, moves));
}

inline Vec3 eye_of(const Motion& motion, const Moveset& moves) {
    return motion.position + up * (height_of(motion, moves) - moves.size.eye_below_top);
}

/// As in a trace: "ground", "air", "dash" and so on.
std::string_view move_name(const Motion& motion);

} // namespace kheper
