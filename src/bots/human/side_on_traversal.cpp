#include "bots/human/side_on_traversal.hpp"

#include "bots/human/terrain.hpp"

namespace kheper {

SideOnTraversal::SideOnTraversal(const Viewer& viewer, Reflexes& reflexes, const RouteStep& step)
    : viewer_(viewer), reflexes_(reflexes), step_(step), course_(direction(flat(line()))),
      haste_(reflexes.random.between(0, reflexes.limits.timing_error)) {}

Vec3 SideOnTraversal::line() const {
    const Vec3 gap = step_.feet - motion().position;
    return {gap.x, 0, gap.z};
}

bool SideOnTraversal::review() {
    const double gap = std::abs(line().x);
    const bool was_sent_on =
        reflexes_.has_felt(Event::Type::teleport) || (reflexes_.has_felt(Event::Type::boost) && gap < 200);
    const bool has_passed = dot(line(), course_) < 0 && gap < 128;
    return was_sent_on || (motion().grounded && std::abs(line().z) < 40 && (gap < 24 || has_passed));
}

bool SideOnTraversal::must_take_off() const {
    const Vec3 heading = direction(flat(line()));
    const double lead = moves().run.speed * (0.15 + haste_); // Room to rise in before it meets a wall.
    const bool is_overhead = line().z > 40 && std::abs(line().x) < lead;
    return is_overhead || is_at_edge(viewer_, line(), heading, haste_) ||
           is_facing_wall(viewer_, heading, std::min(lead, std::abs(line().x)));
}

std::optional<Button> SideOnTraversal::next_air_move() const {
    const Motion& now = motion();
    const bool is_past_top = now.velocity.z < moves().air.gravity * (haste_ - reflexes_.limits.timing_error / 2);
    if (!is_past_top || now.move == Move::dash || !falls_short(viewer_, line())) {
        return std::nullopt;
    }
    // Each move carries farthest if it is left until the body has sunk almost to the place's height.
    const bool is_low = line().z > -(32 + std::abs(now.velocity.z) * haste_);
    if (now.move == Move::wall_slide || (is_low && now.states.jump.air_jumps > 0)) {
        return Button::jump;
    }
    // An air dash ends the speed of a dashing jump, so it comes last.
    const bool can_dash = step_.act == Act::dash && !now.states.air_dash.is_spent && line().z < 0;
    return is_low && can_dash ? std::optional(Button::dash) : std::nullopt;
}

BotIntent SideOnTraversal::intent() {
    constexpr double dead_zone = 6; // The stick is all or nothing, and would otherwise flicker over the place.
    BotIntent intent{.way = std::abs(line().x) < dead_zone ? Vec3{} : direction(flat(line()))};
    if (step_.act != Act::jump && step_.act != Act::dash) {
        return intent;
    }
    if (motion().grounded) {
        if (must_take_off()) {
            reflexes_.tap(intent, Button::jump);
        }
        if (step_.act == Act::dash && intent.buttons.has(Button::jump)) {
            reflexes_.tap(intent, Button::dash);
        }
    } else if (const std::optional<Button> button = next_air_move()) {
        reflexes_.tap(intent, *button);
    } else if (motion().states.jump.is_rising) {
        intent.buttons.add(Button::jump); // Letting go would cut the jump short.
    }
    return intent;
}

} // namespace kheper
