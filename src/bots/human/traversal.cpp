#include "bots/human/traversal.hpp"

#include "bots/human/terrain.hpp"
#include "sim/space.hpp"

namespace kheper {

Traversal::Traversal(const Viewer& viewer, Reflexes& reflexes, const RouteStep& step)
    : viewer_(viewer), reflexes_(reflexes), step_(step), course_(direction(flat(line()))),
      haste_(reflexes.random.between(0, reflexes.limits.timing_error)),
      must_leave_wall_(motion().move == Move::wall_run) {
    constexpr double reach = 128;
    double nearest = 1;
    for (int point = 0; point < 8 && step.act == Act::wallrun; ++point) {
        const Vec3 ray = heading_of(45.0 * point) * reach;
        const Touch wall = cast_at_level(viewer.level(), viewer.world(), step.origin, ray, contents::stops_bodies);
        if (wall && wall.fraction < nearest && std::abs(dot(wall.normal, course_)) < 0.8) {
            nearest = wall.fraction;
            off_wall_ = direction(flat(wall.normal));
            wall_spot_ = step.origin + ray * wall.fraction;
        }
    }
}

bool Traversal::has_arrived() const {
    const double gap = length(flat(line()));
    const bool is_level = std::abs(line().z) < 40;
    const bool has_passed = dot(line(), course_) < 0 && gap < 128;
    const bool was_sent_on =
        reflexes_.has_felt(Event::Type::teleport) || (reflexes_.has_felt(Event::Type::boost) && gap < 200);
    if (was_sent_on && !has_flown_) {
        return true;
    }
    if (step_.act == Act::wallrun) {
        return has_passed && has_flown_ && line().z < 160;
    }
    if (step_.act == Act::fly || motion().liquid != contents::air) {
        return length(line()) < 64;
    }
    if (!motion().grounded) {
        return was_sent_on;
    }
    const bool is_near_enough = step_.act == Act::ride || (leaps() && has_flown_);
    return is_level && (gap < (is_near_enough ? 128 : 40) || has_passed);
}

/// For the place; or onto the line of the wall, and then along it.
Vec3 Traversal::heading() const {
    if (off_wall_ == Vec3{}) {
        return direction(flat(line()));
    }
    const Vec3 along = direction(along_plane(course_, off_wall_));
    const double clearance = moves().size.width / 2 * (std::abs(off_wall_.x) + std::abs(off_wall_.y));
    const double off = dot(motion().position - wall_spot_, off_wall_) - clearance - 4;
    const double drift = dot(motion().velocity, off_wall_);
    return direction(along - off_wall_ * std::clamp((off + drift * 0.15) / 60, -1.0, 1.0));
}

bool Traversal::nears_edge(double seconds_ahead) const {
    return is_at_edge(viewer_, line(), heading(), seconds_ahead);
}

bool Traversal::is_under_ledge() const {
    const bool is_overhead = line().z > 40 && length(flat(line())) < 160 + line().z / 2;
    return is_overhead || (line().z > moves().size.step && is_facing_wall(viewer_, heading(), 90 + 400 * haste_));
}

/// For its breath, its weapon or its lift, and not at the very brink.
bool Traversal::must_wait() const {
    const Kit& kit = viewer_.body().kit;
    const auto is_busy = [](const Weapon& weapon) { return weapon.cooldown > 0 || weapon.reloading > 0; };
    const auto is_winded = [&](int needed) {
        return motion().states.stamina.charges < std::min(needed, moves().stamina.charges);
    };
    switch (step_.act) {
    case Act::dash:
        return is_winded(2);
    case Act::pound:
    case Act::fly:
        return is_winded(3);
    case Act::blast:
        return is_busy(blast_button() == Button::fire ? kit.gun : kit.ability) || !reflexes_.is_aimed(blast_aim(), 10);
    case Act::jump_ability:
        return is_busy(kit.ability);
    case Act::jump_ability2:
        return is_busy(kit.ability2);
    case Act::board:
        return !has_floor_at(viewer_, line(), 20);
    default:
        return false;
    }
}

Button Traversal::blast_button() const {
    const WeaponId gun = viewer_.body().kit.gun.def;
    return gun && viewer_.defs()[gun].delivery.is_explosive() ? Button::fire : Button::ability;
}

Aim Traversal::blast_aim() const {
    return {aim_along(course_).yaw, -85};
}

/// Round a column or a body that has stopped it, as after a fight. It waits at a door.
void Traversal::sidestep(BotIntent& intent) {
    const Box box = box_of(viewer_.body(), viewer_.defs()).moved(up * (moves().size.step + 1));
    const bool is_stopped = motion().brushed != Vec3{} && dot(motion().velocity, intent.way) < moves().run.speed / 3;
    if (is_stopped && detour_left_ == 0 &&
        sweep_level(viewer_.level(), viewer_.world(), box, intent.way * 32.0).machine < 0) {
        const Vec3 along = right_of(direction(flat(motion().brushed)));
        const double side = dot(along, intent.way) + dot(along, detour_) >= 0 ? 1 : -1;
        detour_ = clearest_heading(viewer_, along * side, {});
        detour_left_ = ticks_per_second / 4;
    }
    intent.way = detour_left_ > 0 ? detour_ : intent.way;
    count_down(detour_left_);
}

bool Traversal::dash_jump(BotIntent& intent) {
    constexpr double long_gap = 950; // From where the dash begins.
    constexpr double run_up = 0.35;  // s
    if (step_.act != Act::dash || moves().dash.jump_keeps == 0) {
        return false;
    }
    if (motion().move == Move::dash && is_dash_for_jump_) {
        if (since_press_ >= to_ticks(0.04 + haste_)) {
            reflexes_.tap(intent, Button::jump);
            is_dash_for_jump_ = false;
            since_press_ = 0;
        }
        return true;
    }
    if (!motion().grounded || length(flat(line())) < long_gap || !nears_edge(run_up) || must_wait()) {
        return false;
    }
    reflexes_.tap(intent, Button::dash);
    is_dash_for_jump_ = true;
    since_press_ = 0;
    return true;
}

void Traversal::walk(BotIntent& intent) {
    if (step_.act == Act::run) {
        sidestep(intent);
        return;
    }
    const bool nears_take_off = leaps() && (nears_edge(0.3) || nears_edge(0.15) || is_under_ledge());
    const bool waits_anywhere = step_.act == Act::fly || step_.act == Act::board;
    if (step_.act == Act::ride || ((nears_take_off || waits_anywhere) && must_wait())) {
        intent.way = {};
        return;
    }
    const bool is_on_course = dot(direction(flat(motion().velocity)), intent.way) > cos_degrees(12);
    if (step_.act == Act::slide && (is_on_course || motion().move != Move::slide) && !motion().states.slide.is_spent) {
        intent.buttons.add(Button::slide);
    }
    if (step_.act == Act::fly || (leaps() && (nears_edge(haste_) || is_under_ledge()))) {
        reflexes_.tap(intent, Button::jump);
        since_press_ = 0;
        has_cast_ = false;
        if (step_.act == Act::blast) {
            reflexes_.tap(intent, blast_button());
        }
    } else if (motion().move == Move::slide && leaps()) {
        intent.buttons.add(Button::slide); // For its speed.
    }
}

void Traversal::steer_in_air(BotIntent& intent) const {
    const Vec3 velocity = flat(motion().velocity);
    const double time = airtime(viewer_, line());
    const double gap = length(flat(line()));
    if (off_wall_ != Vec3{}) {
        return;
    }
    if (time > 0 && length(velocity) * time > gap + 32) {
        intent.way = limited((flat(line()) / time - velocity) / 60.0, 1);
    } else {
        intent.way = direction(intent.way * std::max(length(velocity), moves().run.speed) * 1.6 - velocity);
    }
}

/// At the top of each arc, spends the next thing that it has.
void Traversal::stretch_leap(BotIntent& intent) {
    constexpr Ticks quickest_presses = ticks_per_second / 8;
    const Motion& now = motion();
    const bool is_at_top = now.velocity.z < moves().air.gravity * (haste_ - reflexes_.limits.timing_error / 2);
    const bool casts = (step_.act == Act::jump_ability || step_.act == Act::jump_ability2) && !has_cast_;
    if (now.move != Move::free || !is_at_top || since_press_ < quickest_presses ||
        !(casts || falls_short(viewer_, line()))) {
        return;
    }
    const bool has_breath = now.states.stamina.charges > 0;
    const bool can_dash =
        (step_.act == Act::dash || step_.act == Act::blast) && has_breath && length(flat(line())) > 150;
    const bool is_sinking = line().z > -12 || now.velocity.z < -350;
    std::optional<Button> button;
    if (casts && (now.states.jump.air_jumps == 0 || line().z < 0)) {
        has_cast_ = reflexes_.is_aimed(reflexes_.aim_at(step_.origin + up * 40.0), 8);
        button =
            has_cast_ ? std::optional(step_.act == Act::jump_ability ? Button::ability : Button::ability2) : button;
    } else if (can_dash && line().z < 0) {
        button = Button::dash;
    } else if (now.states.jump.air_jumps > 0 && (is_sinking || step_.act == Act::pound)) {
        button = Button::jump;
    } else if (step_.act == Act::pound && has_breath && has_floor_at(viewer_, flat(now.velocity) * 0.15, 2000)) {
        button = Button::slide;
    }
    if (button) {
        intent.buttons.add(*button);
        since_press_ = 0;
    }
}

/// Or swims.
void Traversal::fly(BotIntent& intent) const {
    const double above = motion().move == Move::fly ? std::min(length(flat(line())) / 3, 96.0) : 0;
    const Vec3 stroke = direction(line() + up * above - motion().velocity * 0.2);
    intent.aim = aim_along(stroke);
    intent.way = reflexes_.is_aimed(aim_along(stroke), 50) ? heading_of(viewer_.body().command.aim().yaw) : Vec3{};
    if (motion().liquid != contents::air && line().z > -8) {
        intent.buttons.add(Button::jump);
    }
}

BotIntent Traversal::intent() {
    ++since_press_;
    has_flown_ = has_flown_ || !motion().grounded;
    must_leave_wall_ = must_leave_wall_ && motion().move == Move::wall_run;

    BotIntent intent{.way = heading()};
    const Vec3 sight = flat(line()) + course_ * 120.0 + up * line().z * 0.5;
    intent.aim = aim_along(off_wall_ == Vec3{} ? sight : intent.way);
    if (step_.act == Act::blast && (motion().grounded || since_press_ < reflexes_.limits.reaction / 2)) {
        intent.aim = blast_aim();
    } else if ((step_.act == Act::jump_ability || step_.act == Act::jump_ability2) && !has_cast_) {
        intent.aim = reflexes_.aim_at(step_.origin + up * 40.0);
    }

    if (dash_jump(intent)) {
        return intent;
    }
    if (motion().move == Move::fly || motion().liquid != contents::air) {
        fly(intent);
    } else if (motion().grounded) {
        walk(intent);
    } else if (must_leave_wall_ ||
               (motion().move == Move::wall_run && step_.act != Act::wallrun && !falls_short(viewer_, line()))) {
        reflexes_.tap(intent, Button::jump);
        since_press_ = 0;
    } else {
        steer_in_air(intent);
        if (leaps()) {
            stretch_leap(intent);
        }
    }
    return intent;
}

} // namespace kheper
