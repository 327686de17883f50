#include "sim/world.hpp"

#include "level/collision/room.hpp"
#include "sim/combat/kit.hpp"
#include "sim/heroes.hpp"
#include "sim/mind/paths.hpp"
#include "sim/modes/mode.hpp"
#include "sim/rules/mounts.hpp"
#include "sim/space.hpp"

#include <cassert>

namespace kheper {
namespace {

template <class Bodies>
auto* find_in(Bodies& bodies, BodyId id) {
    const auto found = std::ranges::lower_bound(bodies, id, {}, &Body::id);
    return found != bodies.end() && found->id == id ? &*found : nullptr;
}

void give_brain(Body& body, DefId<BrainDef> brain, const Defs& defs) {
    body.mind.brain = brain;
    body.mind.state = brain ? defs[brain].start : 0;
    body.mind.before_attack = body.mind.state;
}

/// Stands a new body on the floor if one is just beneath it, so that its very first command can be a jump.
void settle(Body& body, const Level& level, const Defs& defs) {
    constexpr double reach = 1;
    Contact floor;
    if (level.solids.sweep(box_of(body, defs), -up * reach, contents::stops_bodies, floor) &&
        floor.normal.z >= defs[body.def].moves.size.least_floor_z) {
        body.motion.position.z -= reach * floor.fraction;
        body.motion.grounded = true;
        body.motion.footing = {.normal = floor.normal, .material = floor.material};
    }
}

} // namespace

std::vector<DefId<BodyDef>> bodies_in_waves(const Level& level, const Defs& defs) {
    std::vector<DefId<BodyDef>> bodies;
    for (const WaveRoom& room : level.rooms) {
        for (const WaveDef::Wave& wave : defs[room.waves].waves) {
            std::ranges::transform(wave.groups, std::back_inserter(bodies), &WaveDef::Group::body);
        }
        std::ranges::transform(defs[room.waves].drawn.roster, std::back_inserter(bodies), &WaveDef::Recruit::body);
    }
    return bodies;
}

std::vector<Walker> walkers_in(const Level& level, const Defs& defs, DefId<BodyDef> first_body) {
    std::vector<Walker> walkers;
    const auto need = [&](DefId<BodyDef> body, DefId<BrainDef> brain) {
        const std::optional<Walker> walker = walker_for(defs, body, brain);
        if (walker && std::ranges::count(walkers, *walker) == 0) {
            walkers.push_back(*walker);
        }
    };
    if (!defs[first_body].crumbles && !level.spawns.empty()) {
        need(first_body, defs[first_body].brain);
    }
    for (const BodySpawn& spawn : level.spawns) {
        need(spawn.body, spawn.brain);
    }
    for (const DefId<BodyDef> body : bodies_in_waves(level, defs)) {
        need(body, defs[body].brain);
    }
    return walkers;
}

std::vector<const NavMesh*> meshes_needed(const Level& level, const Defs& defs, DefId<BodyDef> first_body) {
    const std::vector<Walker> walkers = walkers_in(level, defs, first_body);
    Task(level.meshes->stages_for(walkers, level)).finish();
    std::vector<const NavMesh*> meshes(walkers.size());
    std::ranges::transform(walkers, meshes.begin(),
                           [&](const Walker& walker) { return &level.meshes->for_walker(walker, level); });
    return meshes;
}

const Body* World::find(BodyId id) const {
    return find_in(bodies, id);
}

Body* World::find(BodyId id) {
    return find_in(bodies, id);
}

Body& add_body(World& world, const Defs& defs, DefId<BodyDef> def, const Place& place) {
    const BodyDef& kind = defs[def];
    Body& body = world.bodies.emplace_back();
    body.id = static_cast<BodyId>(++world.bodies_made);
    body.def = def;
    body.health = kind.health;
    body.poise.has_ward = kind.is_warded;
    body.command.set_aim({.yaw = place.yaw});
    body.facing = place.yaw;
    body.head = body.command.aim();
    body.mind.post = place;
    body.motion = motion_at(place.feet, kind.moves);
    body.kit = fresh_kit(kind, defs);
    give_brain(body, kind.brain, defs);
    return body;
}

Body& add_spawn(World& world, const Level& level, const Defs& defs, int spawn) {
    const BodySpawn& from = level.spawns[spawn];
    Body& body = add_body(world, defs, from.body, from.place);
    body.spawn = spawn;
    body.poise.has_ward = from.is_warded;
    body.mind.waypoint = from.waypoint;
    give_brain(body, from.brain, defs);
    settle(body, level, defs);
    if (from.is_hacker) {
        world.players.push_back({.body = body.id, .team = Team::enemies, .brain = from.brain, .spawn = spawn});
    }
    return body;
}

Body& add_hero_body(World& world, const Level& level, const Defs& defs, Player& hero, DefId<BodyDef> def,
                    const Place& place) {
    Body& body = add_body(world, defs, def, place);
    settle(body, level, defs);
    body.fresh = false;
    body.team = hero.team;
    hero.body = body.id;
    hero.home = defs[level.mode].keeps_body ? body.id : BodyId::none;
    return body;
}

std::array<int, 2> spawns_of(const World& world, const Level& level, const Body& body) {
    const Player* hacker = world.player_in(body.id);
    return {body.spawn >= 0 && !level.spawns[body.spawn].is_hacker ? body.spawn : -1,
            hacker != nullptr ? hacker->spawn : -1};
}

DefId<BrainDef> own_brain_of(const Body& body, const Level& level, const Defs& defs) {
    return body.spawn >= 0 && !level.spawns[body.spawn].is_hacker ? level.spawns[body.spawn].brain
                                                                  : defs[body.def].brain;
}

Prop fresh_prop(const PropSpawn& spawn, const Defs& defs) {
    const PropDef& def = defs[spawn.prop];
    return {.def = spawn.prop, .position = spawn.place.feet, .health = def.health, .asleep = def.fixed};
}

void make_room_in(World& world, const Level& level) {
    constexpr std::size_t crowd = 32;
    world.bodies.reserve(std::min(level.spawns.size(), 4 * crowd) + crowd);
    world.players.reserve(most_heroes);
    world.projectiles.reserve(2 * crowd);
    world.arrivals.reserve(crowd);
    world.signals.reserve(crowd);
    world.hazard_cooldowns.reserve(crowd);
    world.props.reserve(level.props.size());
    world.machines.reserve(level.machines.size());
    world.triggers.reserve(level.triggers.size());
    world.reforming.reserve(level.spawns.size());
    world.rooms.resize(level.rooms.size());
    for (RoomState& room : world.rooms) {
        room.waiting.reserve(crowd);
    }
}

World start_world(const Level& level, const Defs& defs, const StartOptions& options) {
    assert(options.heroes >= 1 && options.heroes <= most_heroes);
    const ModeDef& mode = defs[level.mode];
    World world;
    world.seed = options.seed;
    world.random.state = options.seed;

    world.difficulty = difficulty_of(options, defs);
    const DefId<BodyDef> def = options.body_in(level);
    const Moveset::Size& size = defs[def].moves.size;
    for (const Machine& machine : level.machines) {
        const Machine::Stop& first = machine.stops.front();
        world.machines.push_back({.offset = first.offset, .wait = machine.starts_at_once ? 0 : forever});
    }
    Placement placement = Placement::at(level.start.feet, size.width, size.height);
    placement.anchor = level.start.feet + up; // A larger body than the level's own may have its middle in the ceiling.
    const std::optional<Vec3> room = find_room(placement, OpenWay{level, world});
    world.hero_count = options.heroes;
    for (int hero = 0; hero < options.heroes; ++hero) {
        world.players.push_back(
            {.team = static_cast<Team>(static_cast<int>(Team::heroes) + (mode.has_rivals ? hero : 0))});
    }
    const Vec3 start = room.value_or(level.start.feet);
    add_hero_body(world, level, defs, world.players.front(), def, {start, level.start.yaw});
    for (int spawn = 0; spawn < std::ssize(level.spawns); ++spawn) {
        add_spawn(world, level, defs, spawn);
    }
    add_riders(world, level, defs);
    // Last, so that the level's bodies have the same ids however many play.
    for (Player& hero : world.heroes().subspan(1)) {
        add_hero_body(world, level, defs, hero, def,
                      {place_beside(world, level, defs, {start, level.start.yaw}, def), level.start.yaw});
    }
    for (const PropSpawn& spawn : level.props) {
        world.props.push_back(fresh_prop(spawn, defs));
    }
    for (const Trigger& trigger : level.triggers) {
        world.triggers.push_back({.is_off = trigger.starts_off});
    }
    world.reforming.resize(level.spawns.size());
    world.rooms.resize(level.rooms.size());
    begin_mode(world, mode, defs);
    meshes_needed(level, defs, def); // Now, rather than in the middle of a fight.
    return world;
}

Vec3 velocity_of(const Body& body, const World& world) {
    const Motion& motion = body.motion;
    const bool riding = motion.grounded && motion.footing.machine >= 0;
    return riding ? motion.velocity + world.machines[motion.footing.machine].velocity : motion.velocity;
}

} // namespace kheper
