#include "sim/survival/glitches.hpp"

#include "sim/space.hpp"
#include "sim/survival/drops.hpp"
#include "sim/survival/survival.hpp"

namespace kheper {
namespace {

/// On open floor at about the height of the start, where the player can surely get at it, and clear of the others.
std::optional<Vec3> site_at(const Sim& sim, const ModeDef::Glitches& rule, const Vec2& where) {
    constexpr double leeway = 48;
    const Vec3 above{where, sim.level.start.feet.z + leeway};
    const Touch floor = cast_at_level(sim.level, sim.world, above, -up * 2.0 * leeway, contents::stops_bodies);
    const Glitch glitch{above - up * 2.0 * leeway * floor.fraction};
    const auto crowds = [&](const Glitch& other) {
        return distance(other.position, glitch.position) < 1.5 * rule.width;
    };
    const bool fits = floor &&
                      !sim.level.solids.overlaps(box_of(glitch, rule).moved(up * 8.0), contents::stops_bodies) &&
                      std::ranges::none_of(sim.world.survival.glitches, crowds);
    return fits ? std::optional(glitch.position) : std::nullopt;
}

/// Somewhere in `region`, if a few tries find a site.
void start_glitch(const Sim& sim, const ModeDef::Glitches& rule, const Box& region) {
    constexpr double first_share = 0.25;
    std::vector<Glitch>& glitches = sim.world.survival.glitches;
    for (int tries = 0; tries < 16 && std::ssize(glitches) < rule.most; ++tries) {
        if (const auto site = site_at(sim, rule, region.centre() + sim.world.random.in_cube() * region.size() / 2.0)) {
            glitches.push_back({*site, rule.health * first_share});
            sim.events.push_back({.type = Event::Type::glitch, .position = *site});
            return;
        }
    }
}

Box playing_field(const Level& level) {
    Box field{level.start.feet, level.start.feet};
    for (const Place& spawner : level.rooms[arena_room].spawners) {
        field.add(spawner.feet);
    }
    return field.grown(64);
}

} // namespace

void work_glitches(const Sim& sim, const ModeDef& mode) {
    const ModeDef::Glitches& rule = mode.glitches;
    Survival& survival = sim.world.survival;
    const RoomState& room = sim.world.rooms[arena_room];
    if (rule.board == 0 || room.rest > 0) {
        return;
    }
    survival.next_glitch += (1 + rule.quickening * room.waves_cleared) / std::max(rule.interval, 1);
    if (survival.next_glitch >= 1) {
        survival.next_glitch = 0;
        start_glitch(sim, rule, playing_field(sim.level));
    }
    // By index, since spreading adds to them.
    for (std::size_t index = 0, count = survival.glitches.size(); index < count; ++index) {
        Glitch& glitch = survival.glitches[index];
        glitch.health = std::min(glitch.health + rule.health / std::max(rule.ripening, 1), rule.health);
        const double wear = rule.wear * survival.factor(Stat::wear) * glitch.health / rule.health;
        survival.board = std::max(survival.board - wear * tick_seconds, 0.0);
        if (glitch.health == rule.health && ++glitch.ripe_for == rule.spread) {
            glitch.ripe_for = 0;
            start_glitch(sim, rule, Box{glitch.position, glitch.position}.grown(3 * rule.width));
        }
    }
}

void mend_along(const Sim& sim, const Body& mender, Vec3 line, double amount) {
    std::vector<Glitch>& glitches = sim.world.survival.glitches;
    const Vec3 eye = eye_of(mender, sim.defs);
    line *= cast_at_level(sim.level, sim.world, eye, line, contents::stops_shots).fraction;
    auto first = glitches.end();
    for (auto glitch = glitches.begin(); glitch != glitches.end(); ++glitch) {
        const Box box = box_of(*glitch, sim.defs[sim.level.survival].glitches);
        Contact contact;
        if (const bool is_within = box.touches({eye, eye});
            is_within || cast_ray({.bounds = box}, eye, line, contact)) {
            line *= is_within ? 0 : contact.fraction;
            first = glitch;
        }
    }
    const bool hits = first != glitches.end();
    sim.events.push_back(
        {.type = Event::Type::mend, .body = mender.id, .position = eye, .vector = line, .amount = hits ? amount : 0});
    if (!hits) {
        return;
    }
    first->health -= amount;
    if (first->health <= 0) {
        const Vec3 place = first->position;
        glitches.erase(first);
        sim.events.push_back({.type = Event::Type::mended, .body = mender.id, .position = place});
        add_drop(sim, Drop::Kind::scrap, sim.defs[sim.level.survival].glitches.scrap, place);
    }
}

} // namespace kheper
