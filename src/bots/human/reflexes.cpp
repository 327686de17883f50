#include "bots/human/reflexes.hpp"

#include "core/hash.hpp"
#include "sim/combat/mark.hpp"
#include "sim/mind/brain.hpp"
#include "sim/modes/survival/glitches.hpp"
#include "sim/side_on.hpp"

namespace kheper {

Reflexes::Glimpse Reflexes::look() const {
    const World& world = viewer_.world();
    const Level& level = viewer_.level();
    const Defs& defs = viewer_.defs();
    Glimpse glimpse{.marked = viewer_.player().hack.marked};
    for (const Body& body : world.bodies) {
        const bool is_fallen_rival = !body.alive() && world.is_hero(body.id);
        if (!viewer_.is_ally(body) && !is_fallen_rival) {
            glimpse.enemies.push_back({.id = body.id,
                                       .def = body.def,
                                       .centre = box_of(body, defs).centre(),
                                       .velocity = velocity_of(body, world),
                                       .health = body.health,
                                       .rounds = body.kit.gun.magazine + body.kit.gun.reserve,
                                       .is_fresh = body.fresh,
                                       .is_warded = body.is_warded(),
                                       .is_winding_up = !world.is_hero(body.id) && is_winding_up(body, defs),
                                       .is_primed = body.husk.fuse > 0,
                                       .holds_a_room = body.room >= 0,
                                       .comes_back = body.spawn >= 0 && level.spawns[body.spawn].respawn > 0});
        }
    }
    glimpse.threats = threats_to(viewer_);
    std::erase_if(glimpse.threats, [&](const Threat& threat) {
        return threat.is_certain && !Random{hash_of_all(seed_, threat.key)}.chance(limits.alertness);
    });
    if (const Survival* survival = survival_in(world)) {
        for (const Glitch& glitch : survival->glitches) {
            glimpse.glitches.push_back(box_of(glitch, viewer_.mode().glitches).centre());
        }
    }
    return glimpse;
}

void Reflexes::observe() {
    count_down(startled_);
    if (has_felt(Event::Type::hack) || has_felt(Event::Type::teleport) || has_felt(Event::Type::respawn)) {
        startled_ = limits.reaction;
    }
    seen_.push_back(look());
    if (std::ssize(seen_) > limits.reaction + 1) {
        seen_.pop_front();
    }
}

Vec3 Reflexes::predict(const SeenEnemy& enemy, double seconds_on) const {
    return enemy.centre + flat(enemy.velocity) * (to_seconds(limits.reaction) + seconds_on);
}

bool Reflexes::has_marked(BodyId id) const {
    return seen_.front().marked == id && seen_.back().marked == id;
}

bool Reflexes::is_hackable(BodyId id) const {
    const Body* body = viewer_.world().find(id);
    return body != nullptr && can_be_taken(viewer_.world(), viewer_.defs(), viewer_.player(), *body);
}

bool Reflexes::has_felt(Event::Type type) const {
    return std::ranges::any_of(viewer_.events(),
                               [&](const Event& event) { return event.type == type && viewer_.is_in(event.body); });
}

bool Reflexes::is_aimed(Aim aim, double slack) const {
    const Aim now = viewer_.body().command.aim();
    const Aim believed{now.yaw - error_.x, now.pitch - error_.y};
    return dot(axes_of(aim).forward, axes_of(believed).forward) > cos_degrees(slack);
}

Aim Reflexes::aim_at(const Vec3& place) const {
    return aim_along(place - eye_of(viewer_.body(), viewer_.defs()));
}

void Reflexes::tap(BotIntent& intent, Button button) const {
    if (!viewer_.body().command.buttons.has(button)) {
        intent.buttons.add(button);
    }
}

void Reflexes::drift_aim_error() {
    constexpr Ticks interval = ticks_per_second / 2;
    constexpr double drift = 0.05; // Share of what is left, each tick.
    if (viewer_.clock() % interval == 0) {
        next_error_ = random.in_disc() * limits.aim_error;
    }
    error_ = glm::mix(error_, next_error_, drift);
}

Aim Reflexes::turned_toward(Aim wanted) const {
    constexpr double easing = 0.15; // Share of what is left, each tick.
    const Body& body = viewer_.body();
    const Aim now = body.command.aim();
    const Vec3 gap{wrap_degrees(wanted.yaw + error_.x - now.yaw), wanted.pitch + error_.y - now.pitch, 0};
    const Vec3 turn = limited(gap * easing, limits.turn_speed * tick_seconds);
    return within_neck({now.yaw + turn.x, now.pitch + turn.y}, body.facing, viewer_.defs()[body.def].neck);
}

Command Reflexes::carry_out(const BotIntent& intent) {
    Command command{.buttons = intent.buttons, .buy = intent.buy};
    if (viewer_.mode().is_side_on()) {
        // There is nothing to aim: the stick is the screen's, and the body faces where it is pushed.
        command.set_stick(intent.way == Vec3{} ? Vec2{} : side_on_stick(aim_along(intent.way)));
        return command;
    }
    drift_aim_error();
    const Aim aim = intent.aim ? turned_toward(*intent.aim) : viewer_.body().command.aim();
    const Vec3 facing = heading_of(aim.yaw - error_.x);
    command.set_aim(aim);
    command.set_stick({dot(intent.way, right_of(facing)), dot(intent.way, facing)});
    return command;
}

} // namespace kheper
