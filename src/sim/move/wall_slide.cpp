// A platformer's slide down a wall, and its jump off one.
#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

Touch hold_toward(MoveContext& m, const Vec3& way) {
    constexpr double most_wall_lean = 0.3;
    const Moveset::PlatformerMoves::Wall& rule = m.moves.platformer.wall;
    const Touch touch = m.probe(way * rule.reach);
    const bool holds = touch && touch.body == BodyId::none && std::abs(touch.normal.z) < most_wall_lean &&
                       m.space.friction_of({.material = touch.material}) >= rule.least_friction;
    return holds ? touch : Touch{};
}

} // namespace

void WallSlideMove::start(MoveContext& m) {
    Motion& motion = m.motion;
    const Moveset::PlatformerMoves::Wall& rule = m.moves.platformer.wall;
    const bool may_hold = !motion.grounded && motion.states.momentum.kick == 0;
    const Touch ahead = may_hold ? hold_toward(m, m.facing) : Touch{};
    const Touch wall = ahead || !may_hold ? ahead : hold_toward(m, -m.facing);
    const bool slides =
        wall && wall.fraction * rule.reach < 1 && dot(m.wish, wall.normal) < -0.3 && motion.velocity.z <= 0;
    if (slides && motion.move != Move::wall_slide) {
        begin_move(motion, Move::wall_slide, -up, rule.slide_speed);
        begin_airtime(motion, m.moves);
        m.announce(Event::Type::wallslide);
    } else if (!slides && motion.move == Move::wall_slide) {
        end_move(motion);
    }
    if (wall) {
        motion.states.wall.plane = plane_through(motion.position, direction(flat(wall.normal)));
        // A wall that was held can be jumped from a moment after it is let go of. One that is only near, just now.
        motion.states.wall.late = std::max(motion.states.wall.late, slides ? m.moves.jump.late + 2 : 2);
    }
}

void WallSlideMove::tick(MoveContext& m) {
    steer_as_platformer(m, -m.motion.course.speed);
    travel_as_platformer(m, 0);
}

void kick_off_wall(MoveContext& m) {
    Motion& motion = m.motion;
    const Moveset::PlatformerMoves::Wall& rule = m.moves.platformer.wall;
    const double outward = m.moves.dash.enabled && m.holds(Button::dash)
                               ? m.moves.dash.speed
                               : rule.jump_speed * cos_degrees(rule.jump_angle);
    end_move(motion);
    begin_airtime(motion, m.moves);
    motion.states.momentum.velocity = motion.states.wall.plane.normal * outward;
    motion.states.momentum.kick = rule.kick + 1;
    motion.velocity.z = rule.jump_speed * sin_degrees(rule.jump_angle);
    motion.states.jump.is_rising = false;
    m.announce(Event::Type::wall_jump);
}

} // namespace kheper
