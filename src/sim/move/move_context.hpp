// The parts of one body's movement through one tick. Each move has a file; move_body.cpp calls them in order.
#pragma once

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

// steer.cpp
void steer_on_ground(MoveContext& m);
void steer_in_air(MoveContext& m);

// swim.cpp
void feel_for_liquid(MoveContext& m);
void swim(MoveContext& m);

// stamina.cpp
void recover_stamina(MoveContext& m);
bool spend_stamina(MoveContext& m);

// jump.cpp
void try_jump(MoveContext& m);

// dash.cpp
void try_dash(MoveContext& m);
void dash(MoveContext& m);

// slide.cpp
void try_slide(MoveContext& m);
void slide(MoveContext& m);
void stand_if_able(MoveContext& m);

// pound.cpp
void try_pound(MoveContext& m);
void pound(MoveContext& m);
void try_bounce(MoveContext& m);

// wall_run.cpp
void try_wall_run(MoveContext& m);
void wall_run(MoveContext& m);
void leap_from_wall(MoveContext& m);

// flight.cpp
void try_flight(MoveContext& m);
void steer_in_flight(MoveContext& m);

// dance.cpp, and its walls in dance_walls.cpp
void move_platformer(MoveContext& m);
void feel_for_wall(MoveContext& m);
void kick_off_wall(MoveContext& m);
void slip_past_corner(MoveContext& m);

// thrown.cpp
void be_thrown(MoveContext& m);

// grapple.cpp
void try_grapple(MoveContext& m);
void grapple(MoveContext& m);

// move_body.cpp
/// Ends the present move, and with a dash, the speed that was the dash's own.
void end_move(Motion& motion);
/// Whatever pushes the body feels become its own speed, so that the move keeps them to its end.
void begin_move(Motion& motion, Move move, const Vec3& heading, double speed);

} // namespace kheper
