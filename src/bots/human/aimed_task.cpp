#include "bots/human/aimed_task.hpp"

#include "bots/human/terrain.hpp"

namespace kheper {

bool AimedTask::is_to_be_fought(const SeenEnemy& enemy) const {
    return enemy.holds_a_room || (!enemy.comes_back && distance(enemy.centre, step_.origin) < step_.radius);
}

bool AimedTask::is_fight_over() const {
    return std::ranges::none_of(viewer_.world().rooms, &RoomState::running) &&
           std::ranges::none_of(reflexes_.enemies(), [&](const SeenEnemy& enemy) { return is_to_be_fought(enemy); });
}

/// As the steps after a fight expect.
bool AimedTask::is_on_foot() const {
    const Moveset& moves = viewer_.defs()[viewer_.body().def].moves;
    return moves.run.speed > 0 && !moves.flight.enabled;
}

bool AimedTask::is_shot() const {
    const Level& level = viewer_.level();
    const World& world = viewer_.world();
    const Box mark = Box{step_.origin, step_.origin}.grown(24);
    bool stands = false;
    for (std::size_t index = 0; index < level.machines.size(); ++index) {
        const Machine& machine = level.machines[index];
        stands =
            stands || (machine.shootable && world.machines[index].stop == 0 && machine.solids.bounds().touches(mark));
    }
    for (std::size_t index = 0; index < level.triggers.size(); ++index) {
        const Trigger& trigger = level.triggers[index];
        stands =
            stands || (trigger.shootable && world.triggers[index].rest == 0 && trigger.volume.bounds().touches(mark));
    }
    return !stands && std::ranges::none_of(world.props, [&](const Prop& prop) {
        return prop.present && box_of(prop, viewer_.defs()).touches(mark);
    });
}

bool AimedTask::review() {
    const Body& body = viewer_.body();
    has_cast_ = has_cast_ || reflexes_.has_felt(Event::Type::ability);
    switch (step_.act) {
    case Act::fight:
        return is_fight_over() && body.motion.move != Move::hack && is_on_foot();
    case Act::hack:
        return step_.body ? body.def == step_.body : body.id != first_body_;
    case Act::step_out:
        return body.def == viewer_.defs().rules.spirit;
    case Act::shoot:
        return is_shot();
    default:
        return has_cast_ && body.motion.states.grapple.delay == 0 && body.motion.move != Move::grapple &&
               body.kit.ability.beaming + body.kit.ability2.beaming == 0;
    }
}

void AimedTask::fight(BotIntent& intent) {
    const auto is_wanted = [this](const SeenEnemy& enemy) { return is_to_be_fought(enemy); };
    if (const SeenEnemy* foe = gunplay_.choose_foe(is_wanted)) {
        gunplay_.fight(intent, *foe, gunplay_.choose_host(is_wanted));
        return;
    }
    if (is_fight_over() && !is_on_foot()) {
        step_out(intent);
        return;
    }
    // It waits for the next wave at the step's place.
    const Vec3& feet = viewer_.body().motion.position;
    intent.aim = Aim{viewer_.body().command.aim().yaw, 0};
    if (distance(flat(feet), flat(step_.feet)) > 150) {
        gunplay_.go(intent, step_.feet - feet);
    }
}

void AimedTask::hack(BotIntent& intent) {
    const SeenEnemy* host = gunplay_.cheapest_enemy([&](const SeenEnemy& enemy) {
        const double gap = distance(enemy.centre, step_.origin);
        return gap < step_.radius && (!step_.body || enemy.def == step_.body) ? gap : infinity;
    });
    if (host == nullptr) {
        return;
    }
    if (host->is_warded || host->holds_a_room) {
        gunplay_.circle(intent, reflexes_.predict(*host));
    }
    if (host->is_warded) {
        gunplay_.attack(intent, reflexes_.predict(*host));
        return;
    }
    gunplay_.take(intent, *host);
    const Motion& motion = viewer_.body().motion;
    if (motion.move == Move::slide && has_floor_at(viewer_, flat(motion.velocity) * 0.5, 200)) {
        // The husk is thrown with this speed.
        intent.way = direction(flat(host->centre - motion.position));
        intent.buttons.add(Button::slide);
    }
}

void AimedTask::step_out(BotIntent& intent) const {
    // At the floor, since holding the button with a body marked would hack that body.
    intent.aim = Aim{reflexes_.aim_at(step_.origin).yaw, -50};
    if (!reflexes_.has_any_mark() && !viewer_.player().hack.is_waiting) {
        intent.buttons.add(Button::hack);
    }
}

void AimedTask::shoot(BotIntent& intent) {
    gunplay_.attack(intent, step_.origin);
    const WeaponId weapon = gunplay_.weapon_in_hand().def;
    if (!weapon || !gunplay_.can_see(step_.origin, contents::stops_shots) ||
        gunplay_.range_to(step_.origin) > viewer_.defs()[weapon].delivery.range) {
        gunplay_.go(intent, step_.origin - viewer_.body().motion.position);
    }
}

void AimedTask::cast(BotIntent& intent, const Weapon& ability, Button button) {
    const Aim aim = reflexes_.aim_at(step_.origin);
    intent.aim = aim;
    if (has_cast_ || !ability.def) {
        return;
    }
    const WeaponDef::Delivery& delivery = viewer_.defs()[ability.def].delivery;
    if (delivery.kind != WeaponDef::Delivery::Kind::self && gunplay_.range_to(step_.origin) > delivery.range) {
        gunplay_.go(intent, step_.origin - viewer_.body().motion.position);
    } else if (ability.cooldown == 0 && reflexes_.is_aimed(aim, 1)) {
        reflexes_.tap(intent, button);
    }
}

BotIntent AimedTask::intent() {
    const Kit& kit = viewer_.body().kit;
    BotIntent intent;
    switch (step_.act) {
    case Act::fight:
        fight(intent);
        break;
    case Act::hack:
        hack(intent);
        break;
    case Act::step_out:
        step_out(intent);
        break;
    case Act::shoot:
        shoot(intent);
        break;
    case Act::ability:
        cast(intent, kit.ability, Button::ability);
        break;
    default:
        cast(intent, kit.ability2, Button::ability2);
    }
    return intent;
}

} // namespace kheper
