#include "sim/modes/survival/glitches.hpp"

#include "sim/modes/survival/drops.hpp"
#include "sim/modes/survival/survival.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

/// On open floor at about the height of the start, where the player can surely get at it, and clear of the others.
std::optional<Vec3> site_at(const Sim& sim, std::span<const Glitch> others, const Vec2& where) {
    const ModeDef::Glitches& rule = sim.mode().glitches;
    constexpr double leeway = 48;
    const Vec3 above{where, sim.level.start.feet.z + leeway};
    const Touch floor = cast_at_level(sim.level, sim.world, above, -up * 2.0 * leeway, contents::stops_bodies);
    const Glitch glitch{above - up * 2.0 * leeway * floor.fraction};
    const auto crowds = [&](const Glitch& other) {
        return distance(other.position, glitch.position) < 1.5 * rule.width;
    };
    const bool fits = floor &&
                      !sim.level.solids.overlaps(box_of(glitch, rule).moved(up * 8.0), contents::stops_bodies) &&
                      std::ranges::none_of(others, crowds);
    return fits ? std::optional(glitch.position) : std::nullopt;
}

/// Somewhere in `region`, if a few tries find a site.
void start_glitch(const Sim& sim, std::vector<Glitch>& glitches, const Box& region) {
    constexpr double first_share = 0.25;
    const ModeDef::Glitches& rule = sim.mode().glitches;
    for (int tries = 0; tries < 16 && std::ssize(glitches) < rule.most; ++tries) {
        if (const auto site =
                site_at(sim, glitches, region.centre() + sim.world.random.in_cube() * region.size() / 2.0)) {
            glitches.push_back({*site, rule.health * first_share});
            sim.announce(Event::Type::glitch, BodyId::none, *site);
            return;
        }
    }
}

Box playing_field(const Level& level) {
    Box field{level.start.feet, level.start.feet};
    for (const auto& [spawner, body] : level.rooms[arena_room].spawners) {
        field.add(spawner.feet);
    }
    return field.grown(64);
}

} // namespace

void work_glitches(const Sim& sim, Survival& survival) {
    const ModeDef::Glitches& rule = sim.mode().glitches;
    const RoomState& room = sim.world.rooms[arena_room];
    if (rule.board == 0 || room.rest > 0) {
        return;
    }
    survival.next_glitch += (1 + rule.quickening * room.waves_cleared) / std::max(rule.interval, 1);
    if (survival.next_glitch >= 1) {
        survival.next_glitch = 0;
        start_glitch(sim, survival.glitches, playing_field(sim.level));
    }
    // The board is shared, so the best that any hero has bought for it counts.
    double wear_factor = infinity;
    for (const Player& hero : sim.world.heroes()) {
        wear_factor = std::min(wear_factor, hero.upgrades.factor(Stat::wear));
    }
    // By index, since spreading adds to them.
    for (std::size_t index = 0, count = survival.glitches.size(); index < count; ++index) {
        Glitch& glitch = survival.glitches[index];
        glitch.health = std::min(glitch.health + rule.health / std::max(rule.ripening, 1), rule.health);
        const double wear = rule.wear * wear_factor * glitch.health / rule.health;
        survival.board = std::max(survival.board - wear * tick_seconds, 0.0);
        if (glitch.health == rule.health && ++glitch.ripe_for == rule.spread) {
            glitch.ripe_for = 0;
            start_glitch(sim, survival.glitches, Box{glitch.position, glitch.position}.grown(3 * rule.width));
        }
    }
}

void mend_along(const Sim& sim, const Body& mender, Vec3 line, double amount) {
    Survival* const survival = std::get_if<Survival>(&sim.world.mode);
    const std::span<Glitch> glitches = survival != nullptr ? survival->glitches : std::span<Glitch>();
    const Vec3 eye = eye_of(mender, sim.defs);
    line *= cast_at_level(sim.level, sim.world, eye, line, contents::stops_shots).fraction;
    auto first = glitches.end();
    for (auto glitch = glitches.begin(); glitch != glitches.end(); ++glitch) {
        const Box box = box_of(*glitch, sim.mode().glitches);
        Contact contact;
        if (const bool is_within = box.touches({eye, eye});
            is_within || cast_ray({.bounds = box}, eye, line, contact)) {
            line *= is_within ? 0 : contact.fraction;
            first = glitch;
        }
    }
    const bool hits = first != glitches.end();
    sim.announce(Event::Type::mend, mender.id, eye, payload::Mend{line, hits ? amount : 0});
    if (!hits) {
        return;
    }
    first->health -= amount;
    if (first->health <= 0) {
        const Vec3 place = first->position;
        survival->glitches.erase(survival->glitches.begin() + (first - glitches.begin()));
        sim.announce(Event::Type::mended, mender.id, place);
        add_drop(sim, survival->drops, Drop::Kind::scrap,
                 sim.mode().glitches.scrap * sim.world.boost(mender.id, Stat::scrap), place);
    }
}

} // namespace kheper
