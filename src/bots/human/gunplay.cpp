#include "bots/human/gunplay.hpp"

#include "bots/human/terrain.hpp"
#include "sim/space.hpp"

namespace kheper {

bool Gunplay::can_see(const Vec3& place, Contents mask) const {
    constexpr double slack = 32; // A button or a door hides its own middle.
    const Vec3 eye = eye_of(viewer_.body(), viewer_.defs());
    const Touch touch = cast_at_level(viewer_.level(), viewer_.world(), eye, place - eye, mask);
    return (1 - touch.fraction) * distance(eye, place) < slack;
}

double Gunplay::range_to(const Vec3& place) const {
    return distance(eye_of(viewer_.body(), viewer_.defs()), place);
}

double Gunplay::remoteness(const Vec3& place) const {
    constexpr double hidden_penalty = 900;
    return range_to(place) + (can_see(place, contents::stops_shots) ? 0 : hidden_penalty);
}

const Weapon& Gunplay::weapon_in_hand() const {
    const Kit& kit = viewer_.body().kit;
    return kit.gun.magazine + kit.gun.reserve > 0 || !kit.melee.def ? kit.gun : kit.melee;
}

WeaponDef::Delivery Gunplay::delivery() const {
    const WeaponId weapon = weapon_in_hand().def;
    return weapon ? viewer_.defs()[weapon].delivery : WeaponDef::Delivery{};
}

const SeenEnemy* Gunplay::cheapest_enemy(const std::function<double(const SeenEnemy&)>& cost) const {
    const SeenEnemy* best = nullptr;
    double lowest = infinity;
    for (const SeenEnemy& enemy : reflexes_.enemies()) {
        // For one reaction after a hack, the bot's own body is still among those seen.
        if (const double price = viewer_.is_in(enemy.id) ? infinity : cost(enemy); price < lowest) {
            lowest = price;
            best = &enemy;
        }
    }
    return best;
}

const SeenEnemy* Gunplay::choose_foe(const EnemyFilter& is_wanted) const {
    return cheapest_enemy(
        [&](const SeenEnemy& enemy) { return is_wanted(enemy) ? remoteness(enemy.centre) : infinity; });
}

const SeenEnemy* Gunplay::choose_host(const EnemyFilter& is_wanted) const {
    constexpr double least_gain = 1.5; // A factor on its own body's worth.
    if (viewer_.player().hack.cooldown > 0) {
        return nullptr;
    }
    return cheapest_enemy([&](const SeenEnemy& enemy) {
        const Moveset& moves = viewer_.defs()[enemy.def].moves;
        const bool walks = moves.run.speed > 0 && !moves.flight.enabled;
        const bool will_do = walks && enemy.worth > worth_of(viewer_.body()) * least_gain && is_wanted(enemy) &&
                             reflexes_.is_hackable(enemy.id);
        return will_do && can_see(enemy.centre, contents::stops_hack) ? range_to(enemy.centre) : infinity;
    });
}

void Gunplay::go(BotIntent& intent, const Vec3& way) {
    constexpr Ticks rethink = ticks_per_second / 10;
    if (viewer_.clock() % rethink == 0 || heading_ == Vec3{}) {
        heading_ = clearest_heading(viewer_, direction(flat(way)), heading_);
    }
    intent.way = heading_;
}

void Gunplay::circle(BotIntent& intent, const Vec3& place) {
    constexpr double shooting_range = 320;
    constexpr double reversal_chance = 0.004; // Each tick: about once in two seconds.
    const double keep = delivery().kind == WeaponDef::Delivery::Kind::arc ? 0 : shooting_range;
    const double closing =
        can_see(place, contents::stops_shots) ? std::clamp((range_to(place) - keep) / 150, -1.0, 1.0) : 2;
    const Vec3 toward = direction(flat(place - viewer_.body().motion.position));
    circling_ *= reflexes_.random.chance(reversal_chance) ? -1 : 1;
    go(intent, toward * closing + right_of(toward) * circling_ * (keep > 0 ? 0.9 : 0.2));
}

void Gunplay::attack(BotIntent& intent, const Vec3& place) const {
    using enum WeaponDef::Trigger::Mode;
    constexpr Ticks click = ticks_per_second / 6;
    constexpr double melee_range = 120;
    const Kit& kit = viewer_.body().kit;
    const Weapon& weapon = weapon_in_hand();
    Aim aim = reflexes_.aim_at(place);
    aim.pitch -= kit.recoil;
    intent.aim = aim;
    if (!weapon.def || !can_see(place, contents::stops_shots) || !reflexes_.is_aimed(aim, 10)) {
        return;
    }
    const WeaponDef& def = viewer_.defs()[weapon.def];
    const bool is_close = range_to(place) < melee_range;
    const bool is_clicking = viewer_.clock() % click > 1;
    const bool is_held = def.trigger.mode == charged ? weapon.charged < def.trigger.charge
                                                     : def.trigger.mode == automatic || is_clicking;
    if (&weapon == &kit.gun && is_held && !(is_close && def.delivery.is_explosive())) {
        intent.buttons.add(Button::fire);
    }
    if (is_close && is_clicking) {
        intent.buttons.add(Button::melee);
    }
}

void Gunplay::take(BotIntent& intent, const SeenEnemy& host) {
    intent.aim = reflexes_.aim_at(reflexes_.predict(host));
    if (!can_see(host.centre, contents::stops_hack) || range_to(host.centre) > viewer_.defs().rules.hack.range) {
        go(intent, host.centre - viewer_.body().motion.position);
    }
    if (reflexes_.has_marked(host.id) && viewer_.player().hack.cooldown == 0) {
        reflexes_.tap(intent, Button::hack);
    }
}

void Gunplay::fight(BotIntent& intent, const SeenEnemy& foe, const SeenEnemy* host) {
    circle(intent, foe.centre);
    if (host != nullptr) {
        take(intent, *host);
        return;
    }
    const double shot_speed = delivery().speed;
    attack(intent, reflexes_.predict(foe, shot_speed > 0 ? range_to(foe.centre) / shot_speed : 0));
}

} // namespace kheper
