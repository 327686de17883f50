#include "bots/bot.hpp"

#include "bots/skills.hpp"
#include "sim/modes/survival/shop.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

bool does_harm(WeaponId gun, const Defs& defs) {
    return gun && defs[gun].delivery.kind != WeaponDef::Delivery::Kind::self;
}

} // namespace

Bot::Quarry Bot::quarry_at(const Vec3& centre) const {
    const Vec3 eye = eye_of(session_.player_body(), session_.defs());
    return {centre, distance(eye, centre),
            !cast_at_level(session_.level(), session_.world(), eye, centre - eye, contents::stops_shots)};
}

Bot::Quarry Bot::choose_quarry() const {
    constexpr double pressing = 330; // A foe this near comes before any glitch.
    const auto remoteness = [](const Quarry& quarry) { return quarry.range + (quarry.is_in_sight ? 0 : 700); };
    Quarry foe;
    for (const Body& body : session_.world().bodies) {
        const Vec3 centre = box_of(body, session_.defs()).centre();
        if (body.team == Team::enemies && distance(centre, session_.player_body().motion.position) < remoteness(foe)) {
            foe = std::ranges::min(foe, quarry_at(centre), {}, remoteness);
        }
    }
    Quarry glitch;
    for (const Glitch& each : survival_in(session_.world())->glitches) {
        glitch = std::ranges::min(glitch, quarry_at(each.position + up * 40.0), {}, remoteness);
    }
    glitch.is_glitch = true;
    return habits_.mends && glitch.range < infinity && remoteness(foe) > pressing ? glitch : foe;
}

Vec3 Bot::way_wanted(const Quarry& quarry) const {
    const Body& player = session_.player_body();
    if (quarry.range == infinity) {
        return direction(flat(session_.level().start.feet - player.motion.position));
    }
    const Vec3 toward = direction(flat(quarry.centre - player.motion.position));
    const double keep = player.kit.gun.def && player.kit.gun.magazine + player.kit.gun.reserve > 0 ? 380 : 0;
    const double closing = quarry.is_in_sight ? std::clamp((quarry.range - keep) / 150, -1.0, 1.0) : 2;
    return direction(toward * closing + right_of(toward) * circling_ * (keep > 0 ? 0.8 : 0.2));
}

void Bot::work_weapons(const Quarry& quarry, Command& command) const {
    const Kit& kit = session_.player_body().kit;
    const Defs& defs = session_.defs();
    const Vec3 line = direction(quarry.centre - eye_of(session_.player_body(), defs));
    const bool has_right_gun = !kit.spare.def || does_harm(kit.gun.def, defs) != quarry.is_glitch;
    const bool is_aimed = quarry.is_in_sight && dot(line, axes_of(command.aim()).forward) > cos_degrees(8);
    // Letting go now and then works a gun that must be charged or pulled again.
    const bool is_pressing = session_.clock() % 48 > 1;
    for (const auto& [button, wanted] : {std::pair{Button::swap, !has_right_gun && kit.gun.cooldown == 0},
                                         {Button::fire, has_right_gun && is_aimed},
                                         {Button::melee, is_aimed && quarry.range < 110},
                                         {Button::hack, habits_.hacks && wants_to_hack()}}) {
        if (wanted && is_pressing) {
            command.buttons.add(button);
        }
    }
}

bool Bot::wants_to_hack() const {
    const Body& player = session_.player_body();
    const Body* marked = session_.world().find(session_.world().players.front().hack.marked);
    if (marked == nullptr || session_.world().players.front().home != BodyId::none ||
        session_.defs()[marked->def].moves.run.speed == 0) {
        return false;
    }
    return worth_of(*marked) > worth_of(player) * 1.2;
}

/// Health if it is short of that, and otherwise the cheapest lasting upgrade.
ShortName Bot::purchase() const {
    std::vector<Offer> offers =
        offers_in(session_.world(), session_.world().players.front(), session_.level(), session_.defs());
    std::erase_if(offers, [&](const Offer& offer) {
        const bool is_early = (offer.upgrade->health > 0 && session_.player_body().health > 60) ||
                              (offer.upgrade->board > 0 && survival_in(session_.world())->board > 60);
        return offer.standing != Offer::Standing::for_sale || is_early;
    });
    const auto rank = [](const Offer& offer) { return std::pair(!offer.upgrade->modifiers.empty(), offer.price); };
    return offers.empty() ? ShortName{} : ShortName::of(std::ranges::min(offers, {}, rank).upgrade->name);
}

Command Bot::next_command() {
    constexpr double most_turn = 480 * tick_seconds;
    constexpr Ticks beat = ticks_per_second / 10;
    const Body& player = session_.player_body();
    const Quarry quarry = choose_quarry();
    if (session_.clock() % beat == 0) {
        aim_error_ = random_.in_disc() * 3.0;
        circling_ *= random_.chance(0.03) ? -1 : 1;
        heading_ = clearest_heading(session_, way_wanted(quarry), heading_, Drops::taken);
    }
    Aim aim = player.command.aim();
    const Aim wanted =
        quarry.range < infinity ? aim_along(quarry.centre - eye_of(player, session_.defs())) : aim_along(heading_);
    aim.yaw += std::clamp(wrap_degrees(wanted.yaw + aim_error_.x - aim.yaw), -most_turn, most_turn);
    aim.pitch += std::clamp(wanted.pitch + aim_error_.y - aim.pitch, -most_turn, most_turn);

    Command command{.buy = habits_.shops ? purchase() : ShortName{}};
    command.set_aim(aim);
    work_weapons(quarry, command);
    if (habits_.moves) {
        const Vec3 facing = heading_of(aim.yaw);
        command.set_stick({dot(heading_, right_of(facing)), dot(heading_, facing)});
        if (const bool is_crowded = !quarry.is_glitch && quarry.range < 140;
            random_.chance(is_crowded ? 0.03 : 0.002)) {
            command.buttons.add(random_.chance(0.5) ? Button::dash : Button::jump);
        }
    }
    return command;
}

} // namespace kheper
