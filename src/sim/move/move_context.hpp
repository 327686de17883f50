// The parts of one body's movement through one tick. move_table.hpp lists the moves.
#pragma once

#include "sim/move/forces.hpp"
#include "sim/move/move_body.hpp"
#include "sim/space.hpp"

namespace kheper {

struct MoveContext {
    MoveContext(const Sim& sim, Body& body);

    [[nodiscard]] bool holds(Button button) const { return command.buttons.has(button); }
    [[nodiscard]] bool presses(Button button) const { return pressed.has(button); }
    [[nodiscard]] bool is_floor(const Vec3& normal) const { return normal.z >= moves.size.least_floor_z; }
    [[nodiscard]] bool is_swimming() const { return motion.liquid != contents::air; }
    [[nodiscard]] double level_speed() const { return length(flat(motion.velocity)); }
    [[nodiscard]] double hasted(double speed) const {
        return speed * pace * (motion.haste.left > 0 ? motion.haste.factor : 1);
    }
    [[nodiscard]] Box box() const { return box_of(motion, moves); }
    /// The upward speed that reaches `height`.
    [[nodiscard]] double speed_to_rise(double height) const { return std::sqrt(2 * moves.air.gravity * height); }

    Touch probe(const Vec3& travel) {
        Touch touch = space.sweep(box(), travel);
        if (is_side_on && touch) {
            // A wall that is turned toward the viewer must not push a body out of its plane.
            touch.normal = direction({touch.normal.x, 0, touch.normal.z});
        }
        return touch;
    }
    void announce(Event::Type type, const payload::Any& payload = {}) const;

    Motion& motion;
    const Moveset& moves;
    Space space;
    Command command;
    Buttons pressed;
    Vec2 stick;
    Vec3 facing; ///< Level, of unit length.
    Vec3 wish;   ///< Level, no longer than 1: where the stick points.
    double pace; ///< What upgrades multiply its speeds by.
    double top_speed;
    bool is_players;
    bool is_side_on; ///< Held to the XZ plane.
    Moved moved;

private:
    BodyId id_;
    Events& events_;
};

// travel.cpp: the collide-and-slide that every move shares.
void travel(MoveContext& m, double gravity);

// footing.cpp
void land(MoveContext& m, const Touch& floor);
/// Takes along the speed of whatever was carrying the body.
void leave_ground(MoveContext& m);
/// Sets the body down on a floor no farther than `depth` below, if there is one.
bool find_footing(MoveContext& m, double depth);

/// Lets `steer` change the body's own velocity, apart from any pushes, and then travels.
template <class Steer>
void steer_and_travel(MoveContext& m, const Steer& steer, double gravity) {
    const Vec3 pushed = pushed_velocity(m.motion);
    m.motion.velocity -= pushed;
    steer(m);
    m.motion.velocity += pushed;
    travel(m, gravity);
}

// swim.cpp
void swim(MoveContext& m);

// wall_run.cpp and wall_slide.cpp: the jump off a wall, in each style.
void leap_from_wall(MoveContext& m);
void kick_off_wall(MoveContext& m);

// platformer_run.cpp
/// Steering and momentum make the level velocity, and `rise` the rest.
void steer_as_platformer(MoveContext& m, double rise);
/// As `travel`, but slips past corners, and loses the momentum that a wall stops.
void travel_as_platformer(MoveContext& m, double gravity);

// move_body.cpp
/// Ends the present move, and with a dash, the speed that was the dash's own.
void end_move(Motion& motion);
/// Whatever pushes the body feels become its own speed, so that the move keeps them to its end.
void begin_move(Motion& motion, Move move, const Vec3& heading, double speed);

} // namespace kheper
