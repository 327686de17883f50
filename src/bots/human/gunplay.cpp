#include "bots/human/gunplay.hpp"

#include "bots/human/appraisal.hpp"
#include "bots/human/terrain.hpp"
#include "sim/combat/hack.hpp"
#include "sim/mind/aiming.hpp"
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

double Gunplay::turn_to(const Vec3& place) const {
    const Vec3 aim = axes_of(viewer_.body().command.aim()).forward;
    const Vec3 line = place - eye_of(viewer_.body(), viewer_.defs());
    return atan2_degrees(length(cross(aim, line)), dot(aim, line));
}

bool Gunplay::can_face(const Vec3& place) const {
    const BodyDef::Neck& neck = viewer_.defs()[viewer_.body().def].neck;
    const Aim aim = reflexes_.aim_at(place);
    return (neck.body_turn > 0 || std::abs(wrap_degrees(aim.yaw - viewer_.body().facing)) <= neck.turn) &&
           std::abs(aim.pitch) <= neck.tilt;
}

bool Gunplay::is_shot_rash(const Vec3& place) const {
    constexpr double too_near = 220;
    const World& world = viewer_.world();
    const Defs& defs = viewer_.defs();
    const Vec3 eye = eye_of(viewer_.body(), defs);
    const auto is_in_line = [&](const Box& box) {
        Contact contact;
        return cast_ray({.bounds = box.grown(20)}, eye, limited(place - eye, too_near), contact);
    };
    const auto is_own_grenade = [&](const Projectile& shot) {
        return shot.weapon.rack != WeaponId::Rack::gun && defs[shot.weapon].delivery.is_explosive() &&
               viewer_.is_in(shot.owner) && !shot.host.stuck && shot.travelled < too_near;
    };
    const auto is_jar = [&](const Prop& prop) {
        return prop.present && !defs[prop.def].effects.empty() && distance(prop.position, place) > 48 &&
               is_in_line(box_of(prop, defs));
    };
    return viewer_.body().kit.ability.winding > 0 || std::ranges::any_of(world.projectiles, is_own_grenade) ||
           std::ranges::any_of(world.props, is_jar);
}

const SeenEnemy* Gunplay::choose_foe(const EnemyFilter& is_wanted) const {
    constexpr double range_a_degree = 3.5;
    constexpr double waste = 2000; // A husk that is going to burst needs no help.
    return cheapest_enemy([&](const SeenEnemy& enemy) {
        return is_wanted(enemy) ? remoteness(enemy.centre) + range_a_degree * turn_to(reflexes_.predict(enemy)) +
                                      (enemy.is_primed || !can_face(enemy.centre) ? waste : 0)
                                : infinity;
    });
}

const SeenEnemy* Gunplay::choose_host(const EnemyFilter& is_wanted) const {
    // It starts to turn a little before the hack is ready.
    if (viewer_.player().hack.cooldown > reflexes_.limits.reaction) {
        return nullptr;
    }
    return cheapest_enemy([&](const SeenEnemy& enemy) {
        if (enemy.is_warded || !is_wanted(enemy) || !reflexes_.is_hackable(enemy.id) ||
            range_to(enemy.centre) > viewer_.defs().rules.hack.range) {
            return infinity;
        }
        const double gain = gain_from_taking(viewer_, reflexes_, enemy, habits_);
        const bool will_do = gain > 1 && can_face(enemy.centre) && can_see(enemy.centre, contents::stops_hack) &&
                             has_floor_under(viewer_, enemy.centre);
        return will_do ? (1 + turn_to(reflexes_.predict(enemy)) / 120) / gain : infinity;
    });
}

double Gunplay::fighting_range() const {
    const WeaponDef::Delivery weapon = delivery();
    if (weapon.kind == WeaponDef::Delivery::Kind::arc) {
        return 0;
    }
    if (!weapon.falloff.points.empty()) {
        return 200;
    }
    return weapon.is_explosive() ? 400 : 320;
}

void Gunplay::circle(BotIntent& intent, const Vec3& place) {
    constexpr double reversal_chance = 0.004; // Each tick: about once in two seconds.
    const double keep = fighting_range();
    const Vec3 line = place - box_of(viewer_.body(), viewer_.defs()).centre();
    if (!can_see(place, contents::stops_shots) || (keep == 0 && line.z > 48)) {
        footwork_.seek(intent, place);
        return;
    }
    const double closing = std::clamp((range_to(place) - keep) / 150, -1.0, 1.0);
    const Vec3 toward = direction(flat(line));
    circling_ *= reflexes_.random.chance(reversal_chance) ? -1 : 1;
    go(intent, toward * closing + right_of(toward) * circling_ * (keep > 0 ? 0.9 : 0.2));
    // With only a blade it dashes in, but keeps a charge for dodging.
    const double range = range_to(place);
    if (keep == 0 && range > 200 && range < 420 && dot(intent.way, toward) > 0.9 &&
        viewer_.body().motion.states.stamina.charges > 1) {
        footwork_.dash(intent);
    }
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
    if (!weapon.def || !can_see(place, contents::stops_shots) ||
        !reflexes_.is_aimed(aim, range_to(place) < melee_range ? 30 : 5)) {
        return;
    }
    const WeaponDef& def = viewer_.defs()[weapon.def];
    const bool is_close = range_to(place) < melee_range;
    const bool is_clicking = viewer_.clock() % click > 1;
    const bool is_held = def.trigger.mode == charged ? weapon.charged < def.trigger.charge
                                                     : def.trigger.mode == automatic || is_clicking;
    const bool is_in_range =
        range_to(place) <= def.delivery.range || def.delivery.kind == WeaponDef::Delivery::Kind::self;
    if (&weapon == &kit.gun && is_held && is_in_range && !is_shot_rash(place) &&
        !(is_close && def.delivery.is_explosive())) {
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

bool Gunplay::use_ability(BotIntent& intent, const SeenEnemy& foe, const Weapon& ability, Button button) const {
    using Kind = WeaponDef::Delivery::Kind;
    if (!ability.def || ability.cooldown > 0 || !can_see(foe.centre, contents::stops_shots)) {
        return false;
    }
    const WeaponDef& def = viewer_.defs()[ability.def];
    const auto does = [&](std::string_view kind) { return std::ranges::count(def.effects, kind, &Effect::kind) > 0; };
    const double range = range_to(foe.centre);
    const bool is_thrown = def.delivery.kind == Kind::projectile;
    const bool is_rush = !def.own_effects.empty();
    // Those that carry it off are for its routes.
    if (does("blink") || does("grapple") || (does("charm") && foe.is_warded) ||
        (is_thrown && (range < 260 || range > 620)) ||
        (is_rush && (range > 480 || !has_floor_at(viewer_, heading_of(viewer_.body().head.yaw) * 600.0, 200)))) {
        return false;
    }
    const Vec3 place = reflexes_.predict(foe, is_thrown ? range / def.delivery.speed : 0);
    const Vec3 line = place - eye_of(viewer_.body(), viewer_.defs());
    const Aim aim = is_thrown ? aim_of_throw(def, def.delivery.speed,
                                             line - flat(viewer_.body().motion.velocity) *
                                                        (def.delivery.inherit * range / def.delivery.speed))
                              : aim_along(line);
    intent.aim = aim;
    if (reflexes_.is_aimed(aim, 4)) {
        reflexes_.tap(intent, button);
    }
    return true;
}

/// In a body that cannot get at the fight, or has nothing left to fight with.
bool Gunplay::is_stranded(const SeenEnemy& foe) const {
    const Body& body = viewer_.body();
    const BodyDef& def = viewer_.defs()[body.def];
    const bool is_dry =
        def.gun && body.kit.gun.magazine + body.kit.gun.reserve == 0 && viewer_.defs()[def.gun].ammo.recharge == 0;
    const auto is_out_of_reach = [&](const SeenEnemy& enemy) {
        const BodyDef& kind = viewer_.defs()[enemy.def];
        return enemy.centre.z > body.motion.position.z + 140 && (is_rooted(kind) || kind.moves.flight.enabled);
    };
    const bool is_outreached =
        (!def.gun || is_dry) && !def.moves.flight.enabled && std::ranges::all_of(reflexes_.enemies(), is_out_of_reach);
    const bool is_out_of_view = !can_see(foe.centre, contents::stops_shots) || !can_face(foe.centre);
    return habits_.hacks && viewer_.player().hack.cooldown == 0 && body.timers.surge == 0 &&
           can_step_out(viewer_.world(), viewer_.player(), viewer_.defs()) && viewer_.player().home == BodyId::none &&
           ((is_dry && (!def.melee || is_rooted(def))) || (is_rooted(def) && is_out_of_view) || is_outreached);
}

void Gunplay::fight(BotIntent& intent, const SeenEnemy& foe, const SeenEnemy* host) {
    circle(intent, reflexes_.predict(foe));
    if (host != nullptr) {
        take(intent, *host);
        return;
    }
    if (is_stranded(foe) && reflexes_.is_hackable(foe.id) && can_face(foe.centre) &&
        can_see(foe.centre, contents::stops_hack) && has_floor_under(viewer_, foe.centre)) {
        take(intent, foe);
        return;
    }
    if (is_stranded(foe)) {
        // At the floor, since holding the button with a body marked would hack that body.
        intent.aim = Aim{viewer_.body().command.aim().yaw, -55};
        if (!viewer_.player().hack.is_waiting) {
            intent.buttons.add(Button::hack);
        }
        return;
    }
    const Kit& kit = viewer_.body().kit;
    if (!habits_.attacks) {
        intent.aim = reflexes_.aim_at(reflexes_.predict(foe));
    } else if (kit.gun.charged > 0 || (!use_ability(intent, foe, kit.ability, Button::ability) &&
                                       !use_ability(intent, foe, kit.ability2, Button::ability2))) {
        const double shot_speed = delivery().speed;
        // A rocket at the feet hurts even when it misses.
        const Moveset& moves = viewer_.defs()[foe.def].moves;
        const double drop = delivery().is_explosive() && !moves.flight.enabled ? moves.size.height * 0.45 : 0;
        attack(intent, reflexes_.predict(foe, shot_speed > 0 ? range_to(foe.centre) / shot_speed : 0) - up * drop);
    }
}

} // namespace kheper
