#include "replay/solver/aimpoints.hpp"

#include "replay/solver/lottery.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

constexpr double farthest_victim = 2500;

bool is_in_view(const Sortie& sortie, const Vec3& place, Contents mask) {
    const Vec3 eye = eye_of(sortie.player(), sortie.ground().defs);
    const Touch touch = cast_at_level(sortie.ground().level, sortie.world(), eye, place - eye, mask);
    return !touch || (touch.machine >= 0 && sortie.ground().level.machines[touch.machine].shootable);
}

} // namespace

Victim choose_victim(Sortie& sortie) {
    bool is_urgent = false;
    const Ground& ground = sortie.ground();
    const Body& player = sortie.player();
    Lottery<std::optional<Aimpoint>> victims(sortie.random, {});
    const auto offer = [&](const Aimpoint& target, double weight, bool is_chore) {
        const double gap = distance(target.place, player.motion.position);
        if (gap < (is_chore ? farthest_victim : 600) && is_in_view(sortie, target.place, contents::stops_shots)) {
            victims.offer(target, weight / (200 + gap));
            is_urgent = is_urgent || is_chore;
        }
    };
    for (const Body& body : sortie.world().bodies) {
        if (body.side == Side::enemy) {
            const bool demanded = ground.chores.demands(body, sortie.standing());
            offer({body.id, box_of(body, ground.defs).centre()}, demanded ? 10 : 1, demanded);
        }
    }
    for (const Chore& chore : ground.chores.undone(sortie.standing())) {
        if (chore.takes_a_shot) {
            offer({.place = chore.where.centre() + sortie.random.in_cube() * chore.where.size() / 5.0}, 10, true);
        }
    }
    for (const Prop& prop : sortie.world().props) {
        if (prop.present && !ground.defs[prop.def].effects.empty()) {
            offer({.place = box_of(prop, ground.defs).centre()}, 1, false);
        }
    }
    for (const Projectile& shot : sortie.world().projectiles) {
        if (shot.owner == player.id && ground.defs[shot.weapon].delivery.is_explosive()) {
            offer({.place = shot.position + shot.velocity * 0.08}, 3, false);
        }
    }
    return {victims.winner, is_urgent};
}

std::optional<Aimpoint> choose_host(Sortie& sortie, double course) {
    constexpr Ticks soon = ticks_per_second / 4;
    const Defs& defs = sortie.ground().defs;
    const Body& player = sortie.player();
    if (!sortie.ground().bans.allows(Button::hack) || sortie.world().hack.cooldown > soon) {
        return std::nullopt;
    }
    Lottery<std::optional<Aimpoint>> hosts(sortie.random, {});
    for (const Body& body : sortie.world().bodies) {
        const Vec3 head = eye_of(body, defs);
        const Vec3 line = head - eye_of(player, defs);
        if (body.id != player.id && body.timers.resist < soon && length(line) < defs.rules.hack.range + 100 &&
            is_in_view(sortie, head, contents::stops_hack)) {
            hosts.offer(Aimpoint{body.id, head}, dot(line, heading_of(course)) > 0 ? 4 : 1);
        }
    }
    return hosts.winner;
}

std::optional<Aimpoint> choose_vantage(Sortie& sortie, double course) {
    Lottery<std::optional<Aimpoint>> places(sortie.random, {});
    const Body& player = sortie.player();
    const Vec3 to_eye = eye_of(player, sortie.ground().defs) - player.motion.position;
    for (const Vec3& feet : sortie.ground().level.vantages) {
        const Vec3 line = feet - player.motion.position;
        if (length(line) < farthest_victim && dot(line, heading_of(course)) > 0 &&
            is_in_view(sortie, feet + to_eye, contents::stops_bodies)) {
            places.offer(Aimpoint{.place = feet + to_eye}, 1);
        }
    }
    return places.winner;
}

} // namespace kheper
