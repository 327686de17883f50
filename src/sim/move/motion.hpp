#pragma once

#include "core/box.hpp"
#include "defs/moveset.hpp"
#include "level/collision/contents.hpp"
#include "level/plane.hpp"
#include "sim/move/move_table.hpp"

#include <array>
#include <cstdint>

namespace kheper {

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

    /// The course that the present move holds.
    struct Course {
        Vec3 heading{};
        double speed = 0;
        double exit_speed = 0; ///< What is left of `speed` when a dash ends.
        Ticks age = 0;
        Ticks length = 0; ///< Of a move that ends by itself.
    } course;

    MoveTable states;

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
};

Motion motion_at(const Vec3& feet, const Moveset& moves);
/// Gives back all that a body can do once in the air.
void begin_airtime(Motion& motion, const Moveset& moves);
void interrupt_moves(Motion& motion, Interruption cause);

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
/// All that `move_name` can give.
std::vector<std::string> move_names();

} // namespace kheper
