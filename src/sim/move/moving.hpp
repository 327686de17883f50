// The parts of one body's movement through one tick. Each move has a file; move_body.cpp calls them in order.
#pragma once

#include "sim/move/move_body.hpp"
#include "sim/space.hpp"

namespace kheper {

struct Moving {
    Moving(const Sim& sim, Body& body);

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
    void announce(Event::Type type, double amount = 0) const;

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
void travel(Moving& m, double gravity);

// footing.cpp
void land(Moving& m, const Touch& floor);
/// Takes along the speed of whatever was carrying the body.
void leave_ground(Moving& m);
/// Sets the body down on a floor no farther than `depth` below, if there is one.
bool find_footing(Moving& m, double depth);

// steer.cpp
void steer_on_ground(Moving& m);
void steer_in_air(Moving& m);

// swim.cpp
void feel_for_liquid(Moving& m);
void swim(Moving& m);

// stamina.cpp
void recover_stamina(Moving& m);
bool spend_stamina(Moving& m);

// jump.cpp
void try_jump(Moving& m);

// dash.cpp
void try_dash(Moving& m);
void dash(Moving& m);

// slide.cpp
void try_slide(Moving& m);
void slide(Moving& m);
void stand_if_able(Moving& m);

// pound.cpp
void try_pound(Moving& m);
void pound(Moving& m);
void try_bounce(Moving& m);

// wall_run.cpp
void try_wall_run(Moving& m);
void wall_run(Moving& m);
void leap_from_wall(Moving& m);

// flight.cpp
void try_flight(Moving& m);
void steer_in_flight(Moving& m);

// dance.cpp, and its walls in dance_walls.cpp
void dance(Moving& m);
void feel_for_wall(Moving& m);
void kick_off_wall(Moving& m);
void slip_past_corner(Moving& m);

// thrown.cpp
void be_thrown(Moving& m);

// grapple.cpp
void try_grapple(Moving& m);
void grapple(Moving& m);

// move_body.cpp
/// Ends the present move, and with a dash, the speed that was the dash's own.
void end_move(Motion& motion);
/// Whatever pushes the body feels become its own speed, so that the move keeps them to its end.
void begin_move(Motion& motion, Move move, const Vec3& heading, double speed);

} // namespace kheper
