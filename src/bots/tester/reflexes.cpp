#include "bots/tester/reflexes.hpp"

#include "bots/skills.hpp"

namespace kheper {

void Reflexes::observe() {
    const World& world = session_.world();
    count_down(startled_);
    for (const Event& event : session_.events()) {
        using enum Event::Type;
        if (event.body == world.players.front().body &&
            (event.type == hack || event.type == teleport || event.type == respawn)) {
            startled_ = reaction;
        }
    }
    View& now = seen_.emplace_back(View{.marked = world.players.front().hack.marked});
    for (const Body& body : world.bodies) {
        if (body.team == Team::enemies) {
            now.enemies.push_back({body.id, body.def, box_of(body, session_.defs()).centre(), velocity_of(body, world),
                                   worth_of(body), body.room >= 0,
                                   body.spawn >= 0 && session_.level().spawns[body.spawn].respawn > 0});
        }
    }
    if (std::ssize(seen_) > reaction + 1) {
        seen_.pop_front();
    }
}

bool Reflexes::has_marked(BodyId id) const {
    return seen_.front().marked == id && seen_.back().marked == id;
}

bool Reflexes::is_aimed(Aim aim, double slack) const {
    const Aim now = session_.player_body().command.aim();
    const Aim believed{now.yaw - error_.x, now.pitch - error_.y};
    return dot(axes_of(aim).forward, axes_of(believed).forward) > cos_degrees(slack);
}

Aim Reflexes::aim_at(const Vec3& place) const {
    return aim_along(place - eye_of(session_.player_body(), session_.defs()));
}

void Reflexes::tap(BotIntent& intent, Button button) const {
    if (!session_.player_body().command.buttons.has(button)) {
        intent.buttons.add(button);
    }
}

Command Reflexes::carry_out(const BotIntent& intent) {
    constexpr double most_turn = turn_speed * tick_seconds;
    constexpr double easing = 0.15; // Share of what is left, each tick.
    if (session_.clock() % (ticks_per_second / 2) == 0) {
        next_error_ = random.in_disc() * aim_error;
    }
    error_ = glm::mix(error_, next_error_, 0.05);

    const Body& player = session_.player_body();
    Aim aim = player.command.aim();
    if (intent.aim) {
        const Vec3 gap{wrap_degrees(intent.aim->yaw + error_.x - aim.yaw), intent.aim->pitch + error_.y - aim.pitch, 0};
        const Vec3 turn = limited(gap * easing, most_turn);
        aim = within_neck({aim.yaw + turn.x, aim.pitch + turn.y}, player.facing, session_.defs()[player.def].neck);
    }
    Command command{.buttons = intent.buttons};
    command.set_aim(aim);
    const Vec3 facing = heading_of(aim.yaw - error_.x);
    command.set_stick({dot(intent.way, right_of(facing)), dot(intent.way, facing)});
    return command;
}

} // namespace kheper
