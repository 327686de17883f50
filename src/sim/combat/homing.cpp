#include "sim/combat/homing.hpp"

#include "sim/space.hpp"

namespace kheper {

BodyId quarry_for(const Sim& sim, BodyId owner, const Vec3& from, const Vec3& line) {
    BodyId quarry = BodyId::none;
    double best = 0.5; // The cosine of 60 degrees.
    sim.scratch.crowd.foes_of(sim.world.team_of(owner), [&](int index) {
        const Body& foe = sim.world.bodies[index];
        const Vec3 to_foe = box_of(foe, sim.defs).centre() - from;
        const double agreement = dot(direction(to_foe), line);
        if (agreement > best && foe.alive() &&
            !cast_at_level(sim.level, sim.world, from, to_foe, contents::stops_sight)) {
            best = agreement;
            quarry = foe.id;
        }
    });
    return quarry;
}

void home_in(const Sim& sim, Projectile& shot) {
    if (const Body* quarry = sim.world.find(shot.quarry)) {
        const Vec3 wanted = direction(box_of(*quarry, sim.defs).centre() - shot.position);
        const double turn = sin_degrees(sim.defs[shot.weapon].delivery.homing * tick_seconds);
        const Vec3 heading = direction(shot.velocity);
        const Vec3 sideways = direction(along_plane(wanted, heading));
        shot.velocity =
            (distance(heading, wanted) <= turn ? wanted : direction(heading + sideways * turn)) * length(shot.velocity);
    }
}

void turn_back(Projectile& shot) {
    shot.is_returning = true;
    shot.velocity = -shot.velocity;
    shot.travelled = 0;
    shot.pierced = 0;
    shot.quarry = BodyId::none;
}

bool fly_home(const Sim& sim, Projectile& shot) {
    if (!shot.is_returning && shot.travelled >= sim.defs[shot.weapon].delivery.return_at) {
        turn_back(shot);
    }
    const Body* user = shot.is_returning ? sim.world.find(shot.owner) : nullptr;
    if (user == nullptr) {
        return false;
    }
    const Box box = box_of(*user, sim.defs);
    const double speed = length(shot.velocity);
    shot.spent = distance(box.nearest_to(shot.position), shot.position) <= speed * tick_seconds;
    shot.velocity = direction(box.centre() - shot.position) * speed;
    if (shot.spent) {
        sim.announce(Event::Type::caught, *user);
    }
    return shot.spent;
}

void merge_projectiles(const Sim& sim) {
    constexpr double most_power = 16;
    std::vector<Projectile>& shots = sim.world.projectiles;
    std::vector<int>& mergers = sim.scratch.mergers;
    Grid& by_place = sim.scratch.mergers_by_place;
    mergers.clear();
    by_place.reset(shots.size());
    double widest = 0;
    for (int index = 0; index < std::ssize(shots); ++index) {
        Projectile& shot = shots[index];
        const WeaponDef::Delivery& delivery = sim.defs[shot.weapon].delivery;
        // Those thrown together start in one place, and must part before they can meet.
        if (delivery.merge_gain == 0 || shot.spent || shot.travelled < 16 * delivery.radius) {
            continue;
        }
        const double radius = radius_of(shot, sim.defs);
        int oldest = index;
        by_place.within(Box{shot.position, shot.position}.grown(radius + widest), [&](int number) {
            const Projectile& other = shots[mergers[number]];
            if (other.weapon == shot.weapon &&
                distance(other.position, shot.position) < radius_of(other, sim.defs) + radius) {
                oldest = std::min(oldest, mergers[number]);
            }
        });
        if (oldest == index) {
            mergers.push_back(index);
            by_place.add(shot.position);
            widest = std::max(widest, radius);
            continue;
        }
        Projectile& kept = shots[oldest];
        const Vec3 together = direction(kept.velocity * kept.power + shot.velocity * shot.power);
        kept.velocity = together == Vec3{} ? kept.velocity : together * length(kept.velocity);
        kept.power = std::min((kept.power + shot.power) * delivery.merge_gain, most_power);
        widest = std::max(widest, radius_of(kept, sim.defs));
        shot.spent = true;
        sim.announce(Event::Type::merge, kept.owner, kept.position, payload::Merge{kept.power});
    }
}

} // namespace kheper
