// A platformer's walls and corners.
#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

Touch hold_toward(MoveContext& m, const Vec3& way) {
    constexpr double most_lean = 0.3;
    const Moveset::PlatformerMoves::Wall& rule = m.moves.platformer.wall;
    const Touch touch = m.probe(way * rule.reach);
    const bool holds = touch && touch.body == BodyId::none && std::abs(touch.normal.z) < most_lean &&
                       m.space.friction_of({.material = touch.material}) >= rule.least_friction;
    return holds ? touch : Touch{};
}

} // namespace

void feel_for_wall(MoveContext& m) {
    Motion& motion = m.motion;
    const Moveset::PlatformerMoves::Wall& rule = m.moves.platformer.wall;
    const bool may_hold = !motion.grounded && motion.platformer.kick == 0;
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
        motion.wall.plane = plane_through(motion.position, direction(flat(wall.normal)));
        // A wall that was held can be jumped from a moment after it is let go of. One that is only near, just now.
        motion.wall.late = std::max(motion.wall.late, slides ? m.moves.jump.late + 2 : 2);
    }
}

void kick_off_wall(MoveContext& m) {
    Motion& motion = m.motion;
    const Moveset::PlatformerMoves::Wall& rule = m.moves.platformer.wall;
    const double outward = m.moves.dash.enabled && m.holds(Button::dash)
                               ? m.moves.dash.speed
                               : rule.jump_speed * cos_degrees(rule.jump_angle);
    end_move(motion);
    begin_airtime(motion, m.moves);
    motion.platformer.momentum = motion.wall.plane.normal * outward;
    motion.platformer.kick = rule.kick + 1;
    motion.velocity.z = rule.jump_speed * sin_degrees(rule.jump_angle);
    motion.jump.is_rising = false;
    m.announce(Event::Type::wall_jump);
}

void slip_past_corner(MoveContext& m) {
    Motion& motion = m.motion;
    const bool is_dashing = motion.move == Move::dash && !motion.grounded;
    const bool is_upright = motion.velocity.z > 0 || (is_dashing && motion.velocity.z < 0);
    const Vec3 path = (is_upright ? up * motion.velocity.z : flat(motion.velocity)) * tick_seconds;
    const Touch touch = is_upright || is_dashing ? m.probe(path) : Touch{};
    if (!touch || dot(touch.normal, direction(path)) > -0.9) {
        return;
    }
    const Vec3 aside = is_upright ? m.facing : up;
    for (int units = 1; units <= m.moves.platformer.nudge; ++units) {
        for (const Vec3& nudge : {aside * static_cast<double>(units), aside * static_cast<double>(-units)}) {
            // Never back against its travel, which would feel like a snag.
            if (dot(nudge, motion.velocity) >= 0 && !m.probe(nudge) && !m.space.sweep(m.box().moved(nudge), path)) {
                motion.position += nudge;
                return;
            }
        }
    }
}

} // namespace kheper
