#include "bots/human/footwork.hpp"

#include "bots/human/terrain.hpp"
#include "sim/mind/paths.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

constexpr Ticks rethink = ticks_per_second / 15;

} // namespace

void Footwork::choose_heading(const Vec3& wanted, bool is_on_path) {
    constexpr double worth_of_health = 0.35; // Beside a heading's own, which runs from about -4 to 4.
    const std::span<const Threat> threats = reflexes_.threats();
    if (is_on_path && danger_along(viewer_, threats, wanted, infinity).harm == 0) {
        heading_ = wanted;
        return;
    }
    const Vec3 before = heading_;
    double best = -infinity;
    Danger danger;
    for (const Heading& heading : survey_headings(viewer_)) {
        const Danger met = danger_along(viewer_, threats, heading.way,
                                        heading.clear < 1 ? heading.clear * Heading::look_ahead : infinity);
        // No shot is worth a fall.
        const double worth = heading.worth(wanted, before) - met.harm * worth_of_health - (heading.is_safe ? 0 : 100);
        if (worth > best) {
            best = worth;
            heading_ = heading.way;
            danger = met;
        }
    }
    constexpr double time_to_dash = 0.2; // s
    if (danger.first_hit < time_to_dash && dash_at_ == 0) {
        const double error = reflexes_.limits.timing_error;
        dash_at_ = viewer_.clock() +
                   std::max(to_ticks(danger.first_hit - 0.14 + reflexes_.random.between(-error, error) / 2), 0);
    }
}

void Footwork::dash(BotIntent& intent) const {
    constexpr double skid = 80;
    const Motion& motion = viewer_.body().motion;
    const Moveset& moves = viewer_.defs()[viewer_.body().def].moves;
    const Vec3 reach = heading_ * (moves.dash.speed * to_seconds(moves.dash.duration) + skid);
    const Touch wall = sweep_level(viewer_.level(), viewer_.world(), box_of(motion, moves).moved(up * 19.0), reach);
    if (motion.states.stamina.charges > 0 && motion.move != Move::dash &&
        has_floor_at(viewer_, reach * wall.fraction, 200)) {
        reflexes_.tap(intent, Button::dash);
    }
}

void Footwork::step(BotIntent& intent, const Vec3& way, bool is_on_path) {
    if (viewer_.clock() % rethink == 0 || heading_ == Vec3{}) {
        choose_heading(direction(flat(way)), is_on_path);
    }
    intent.way = heading_;
    const Motion& motion = viewer_.body().motion;
    const Moveset& moves = viewer_.defs()[viewer_.body().def].moves;
    if (dash_at_ > 0 && viewer_.clock() >= dash_at_) {
        dash_at_ = 0;
        dash(intent);
    }
    // A flyer takes off again once it has rested.
    if (moves.flight.enabled && motion.grounded && motion.states.stamina.charges >= moves.stamina.charges - 1) {
        intent.buttons.add(Button::jump);
    }
}

void Footwork::go(BotIntent& intent, const Vec3& way) {
    step(intent, way, false);
}

void Footwork::seek(BotIntent& intent, const Vec3& place) {
    const Body& body = viewer_.body();
    const Vec3& feet = body.motion.position;
    if (viewer_.clock() % rethink == 0 && body.motion.grounded) {
        const NavMesh* mesh = mesh_for(viewer_.level(), viewer_.defs(), body.def, viewer_.defs()[body.def].brain);
        path_ = mesh != nullptr ? path_finder_.find(*mesh, feet, place - up * 24.0) : NavPath{};
    }
    const auto corners = std::span(path_.corners).first(path_.count);
    const auto next =
        std::ranges::find_if(corners, [&](const Vec3& corner) { return length(flat(corner - feet)) > 24; });
    if (next == corners.end()) {
        go(intent, place - feet);
        return;
    }
    step(intent, *next - feet, true);
    if (is_facing_wall(viewer_, heading_, 24) && next->z > feet.z + 18 && body.motion.velocity.z <= 0) {
        reflexes_.tap(intent, Button::jump);
    }
}

} // namespace kheper
