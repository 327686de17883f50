#include "bots/tester/gunplay.hpp"

#include "bots/skills.hpp"
#include "sim/space.hpp"

namespace kheper {

bool Gunplay::can_see(const Vec3& place, Contents mask) const {
    const Vec3 eye = eye_of(session_.player_body(), session_.defs());
    const Touch touch = cast_at_level(session_.level(), session_.world(), eye, place - eye, mask);
    return (1 - touch.fraction) * distance(eye, place) < 32;
}

double Gunplay::range_to(const Vec3& place) const {
    return distance(eye_of(session_.player_body(), session_.defs()), place);
}

bool Gunplay::is_to_be_fought(const SeenEnemy& enemy) const {
    return enemy.holds_a_room || (!enemy.comes_back && distance(enemy.centre, step_.origin) < step_.radius);
}

bool Gunplay::is_fight_over() const {
    return std::ranges::none_of(session_.world().rooms, &RoomState::running) &&
           std::ranges::none_of(reflexes_.enemies(), [&](const SeenEnemy& enemy) { return is_to_be_fought(enemy); });
}

bool Gunplay::is_shot() const {
    const Level& level = session_.level();
    const World& world = session_.world();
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
        return prop.present && box_of(prop, session_.defs()).touches(mark);
    });
}

bool Gunplay::is_done() const {
    const Body& player = session_.player_body();
    switch (step_.act) {
    case Act::fight:
        return is_fight_over() && player.motion.move != Move::hack;
    case Act::hack:
        return step_.body ? player.def == step_.body : player.id != first_body_;
    case Act::step_out:
        return player.def == session_.defs().rules.spirit;
    case Act::shoot:
        return is_shot();
    default:
        return has_cast_ && player.motion.states.grapple.delay == 0 && player.motion.move != Move::grapple &&
               player.kit.ability.beaming + player.kit.ability2.beaming == 0;
    }
}

const Weapon& Gunplay::weapon_in_hand() const {
    const Kit& kit = session_.player_body().kit;
    return kit.gun.magazine + kit.gun.reserve > 0 || !kit.melee.def ? kit.gun : kit.melee;
}

/// Null if every enemy costs infinitely much.
const Reflexes::SeenEnemy* Gunplay::least(const std::function<double(const SeenEnemy&)>& cost) const {
    const SeenEnemy* best = nullptr;
    double lowest = infinity;
    for (const SeenEnemy& enemy : reflexes_.enemies()) {
        if (const double price = enemy.id == session_.world().players.front().body ? infinity : cost(enemy);
            price < lowest) {
            lowest = price;
            best = &enemy;
        }
    }
    return best;
}

const Reflexes::SeenEnemy* Gunplay::better_body() const {
    const Body& player = session_.player_body();
    if (session_.world().players.front().hack.cooldown > 0) {
        return nullptr;
    }
    return least([&](const SeenEnemy& enemy) {
        const Moveset& moves = session_.defs()[enemy.def].moves;
        const Body* now = session_.world().find(enemy.id);
        const bool will_do = is_to_be_fought(enemy) && enemy.worth > worth_of(player) * 1.5 && moves.run.speed > 0 &&
                             !moves.flight.enabled && now != nullptr && now->timers.resist == 0;
        return will_do && can_see(enemy.centre, contents::stops_hack) ? range_to(enemy.centre) : infinity;
    });
}

void Gunplay::go(BotIntent& intent, const Vec3& way) {
    if (session_.clock() % (ticks_per_second / 10) == 0 || heading_ == Vec3{}) {
        heading_ = clearest_heading(session_, direction(flat(way)), heading_, Drops::shunned);
    }
    intent.way = heading_;
}

void Gunplay::attack(BotIntent& intent, const Vec3& place) const {
    constexpr Ticks click = ticks_per_second / 6;
    const Body& player = session_.player_body();
    const Weapon& weapon = weapon_in_hand();
    Aim aim = reflexes_.aim_at(place);
    aim.pitch -= player.kit.recoil;
    intent.aim = aim;
    if (!weapon.def || !can_see(place, contents::stops_shots) || !reflexes_.is_aimed(aim, 10)) {
        return;
    }
    const WeaponDef& def = session_.defs()[weapon.def];
    const bool is_close = range_to(place) < 120;
    const bool is_held = def.trigger.mode == WeaponDef::Trigger::Mode::charged
                             ? weapon.charged < def.trigger.charge
                             : def.trigger.mode == WeaponDef::Trigger::Mode::automatic || session_.clock() % click > 1;
    if (&weapon == &player.kit.gun && is_held && !(is_close && def.delivery.is_explosive())) {
        intent.buttons.add(Button::fire);
    }
    if (is_close && session_.clock() % click > 1) {
        intent.buttons.add(Button::melee);
    }
}

void Gunplay::take(BotIntent& intent, const SeenEnemy& host) {
    intent.aim = reflexes_.aim_at(host.expected());
    if (!can_see(host.centre, contents::stops_hack) || range_to(host.centre) > session_.defs().rules.hack.range) {
        go(intent, host.centre - session_.player_body().motion.position);
    }
    if (reflexes_.has_marked(host.id) && session_.world().players.front().hack.cooldown == 0) {
        reflexes_.tap(intent, Button::hack);
    }
}

void Gunplay::fight(BotIntent& intent) {
    const Vec3& feet = session_.player_body().motion.position;
    const SeenEnemy* foe = least([&](const SeenEnemy& enemy) {
        const double hidden = is_to_be_fought(enemy) && can_see(enemy.centre, contents::stops_shots) ? 0 : 900;
        return is_to_be_fought(enemy) ? range_to(enemy.centre) + hidden : infinity;
    });
    if (foe == nullptr) {
        intent.aim = Aim{session_.player_body().command.aim().yaw, 0};
        if (distance(flat(feet), flat(step_.feet)) > 150) {
            go(intent, step_.feet - feet);
        }
        return;
    }
    const WeaponId weapon = weapon_in_hand().def;
    const WeaponDef::Delivery delivery = weapon ? session_.defs()[weapon].delivery : WeaponDef::Delivery{};
    const double range = range_to(foe->centre);
    const double keep = delivery.kind == WeaponDef::Delivery::Kind::arc ? 0 : 320;
    const double closing =
        can_see(foe->centre, contents::stops_shots) ? std::clamp((range - keep) / 150, -1.0, 1.0) : 2;
    const Vec3 toward = direction(flat(foe->centre - feet));
    circling_ *= reflexes_.random.chance(0.004) ? -1 : 1;
    go(intent, toward * closing + right_of(toward) * circling_ * (keep > 0 ? 0.9 : 0.2));
    if (const SeenEnemy* host = better_body()) {
        take(intent, *host);
    } else {
        attack(intent, foe->expected(delivery.speed > 0 ? range / delivery.speed : 0));
    }
}

void Gunplay::cast(BotIntent& intent, const Weapon& weapon, Button button) {
    const Aim aim = reflexes_.aim_at(step_.origin);
    intent.aim = aim;
    if (has_cast_ || !weapon.def) {
        return;
    }
    const WeaponDef::Delivery& delivery = session_.defs()[weapon.def].delivery;
    if (delivery.kind != WeaponDef::Delivery::Kind::self && range_to(step_.origin) > delivery.range) {
        go(intent, step_.origin - session_.player_body().motion.position);
    } else if (weapon.cooldown == 0 && reflexes_.is_aimed(aim, 1)) {
        reflexes_.tap(intent, button);
    }
}

BotIntent Gunplay::intent() {
    const Body& player = session_.player_body();
    BotIntent intent;
    if (step_.act == Act::fight) {
        fight(intent);
    } else if (step_.act == Act::hack) {
        const SeenEnemy* host = least([&](const SeenEnemy& enemy) {
            const double gap = distance(enemy.centre, step_.origin);
            return gap < step_.radius && (!step_.body || enemy.def == step_.body) ? gap : infinity;
        });
        if (host != nullptr) {
            take(intent, *host);
        }
    } else if (step_.act == Act::step_out) {
        // Where nobody is to be marked.
        intent.aim = Aim{reflexes_.aim_at(step_.origin).yaw, -50};
        if (session_.world().players.front().hack.marked == BodyId::none) {
            intent.buttons.add(Button::hack);
        }
    } else if (step_.act == Act::shoot) {
        attack(intent, step_.origin);
        const WeaponId weapon = weapon_in_hand().def;
        if (!weapon || !can_see(step_.origin, contents::stops_shots) ||
            range_to(step_.origin) > session_.defs()[weapon].delivery.range) {
            go(intent, step_.origin - player.motion.position);
        }
    } else {
        const bool is_first = step_.act == Act::ability;
        cast(intent, is_first ? player.kit.ability : player.kit.ability2,
             is_first ? Button::ability : Button::ability2);
    }
    return intent;
}

void Gunplay::follow() {
    has_cast_ = has_cast_ || std::ranges::any_of(session_.events(), [&](const Event& event) {
                    return event.type == Event::Type::ability && event.body == session_.world().players.front().body;
                });
}

} // namespace kheper
