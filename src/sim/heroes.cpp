#include "sim/heroes.hpp"

#include "level/collision/room.hpp"
#include "sim/space.hpp"

namespace kheper {

const Player& nearest_hero(const World& world, const Vec3& place) {
    return *std::ranges::min_element(world.heroes(), {}, [&](const Player& hero) {
        const Body& body = world.body_of(hero);
        return std::pair(!body.alive(), distance(body.motion.position, place));
    });
}

Player& nearest_hero(World& world, const Vec3& place) {
    return world.players[&nearest_hero(std::as_const(world), place) - world.players.data()];
}

bool is_any_hero_in(const World& world, const Defs& defs, const Box& region) {
    return std::ranges::any_of(world.heroes(),
                               [&](const Player& hero) { return region.touches(box_of(world.body_of(hero), defs)); });
}

bool is_down(const World& world, const Player& hero) {
    return !world.body_of(hero).alive() || (hero.home != BodyId::none && world.find(hero.home) == nullptr);
}

Vec3 place_beside(const World& world, const Level& level, const Defs& defs, const Place& place, DefId<BodyDef> def,
                  BodyId self) {
    const Moveset::Size& size = defs[def].moves.size;
    Placement placement = Placement::at(place.feet, size.width, size.height);
    placement.anchor = place.feet + up;
    const auto is_safe = [&](const Box& box) {
        const auto is_in_the_way = [&](const Body& body) {
            return body.id != self && box_of(body, defs).grown(-contact_slack).touches(box);
        };
        return sweep_level(level, world, box, -up * size.step) &&
               !level.hazards.overlaps(box.swept(-up * size.step), contents::anything) &&
               std::ranges::none_of(world.bodies, is_in_the_way);
    };
    // Abreast, and then in rows behind, so that nobody starts in another's line of fire.
    constexpr std::array lanes{0.0, 1.0, -1.0, 2.0, -2.0};
    const Vec3 ahead = heading_of(place.yaw) * size.width * 1.5;
    std::array<Vec3, 3 * lanes.size()> spots{};
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        const std::size_t row = spot / lanes.size();
        spots[spot] = right_of(ahead) * lanes[spot % lanes.size()] - ahead * static_cast<double>(row);
    }
    const OpenWay is_open{level, world};
    const std::optional<Vec3> beside =
        defs[level.mode].is_side_on() ? std::nullopt : find_room(placement, is_open, is_safe, spots).or_else([&] {
            return find_room(placement, is_open, is_safe);
        });
    return beside.or_else([&] { return find_room(placement, is_open); }).value_or(place.feet);
}

} // namespace kheper
