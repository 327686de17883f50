#include "sim/carry_over.hpp"

#include "level/collision/room.hpp"
#include "sim/combat/kit.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

void refit_kit(Body& body, const LevelAndDefs& from, const LevelAndDefs& to) {
    const BodyDef& was = from.defs[body.def];
    const BodyDef& now = to.defs[body.def];
    if (std::tie(was.gun, was.gun2, was.melee, was.ability, was.ability2) !=
        std::tie(now.gun, now.gun2, now.melee, now.ability, now.ability2)) {
        body.kit = fresh_kit(now, to.defs);
    }
    for (Weapon* weapon : body.kit.all()) {
        weapon->interrupt();
        if (weapon->def) {
            weapon->magazine = std::min(weapon->magazine, to.defs[weapon->def].ammo.magazine);
        }
    }
}

void refit_mind(Body& body, const Player* player, const LevelAndDefs& from, const LevelAndDefs& to) {
    Mind& mind = body.mind;
    const std::string state = mind.brain ? from.defs[mind.brain].state_names[mind.state] : "";
    const std::span<const std::string> awaited =
        mind.brain ? std::span(from.defs[mind.brain].signals) : std::span<const std::string>();
    mind.brain = player != nullptr && player->brain ? player->brain : own_brain_of(body, to.level, to.defs);
    const DefKey same = mind.brain ? key_among(to.defs[mind.brain].state_names, state) : DefKey{0};
    mind.state = same ? same.index : to.defs[mind.brain].start;
    mind.before_attack = mind.state;
    mind.follower = {};
    // Signals are numbered in the order that the file names them, which may have changed.
    const std::uint64_t heard = std::exchange(mind.signals, 0);
    for (std::size_t bit = 0; bit < awaited.size() && mind.brain; ++bit) {
        if (const DefKey now = key_among(to.defs[mind.brain].signals, awaited[bit])) {
            mind.signals |= ((heard >> bit) & 1U) << now.index;
        }
    }
}

World retuned(World world, const LevelAndDefs& from, const LevelAndDefs& to, const StartOptions& options) {
    world.difficulty = difficulty_of(options, to.defs);
    for (Body& body : world.bodies) {
        body.health *= to.defs[body.def].health / from.defs[body.def].health;
        refit_kit(body, from, to);
        if (from.defs[body.def].is_warded != to.defs[body.def].is_warded) {
            body.poise.has_ward = to.defs[body.def].is_warded;
        }
        refit_mind(body, world.player_in(body.id), from, to);
    }
    return world;
}

World begun_again(const World& old, const LevelAndDefs& from, const LevelAndDefs& to, const StartOptions& options) {
    World world = start_world(to.level, to.defs, options);
    const Body& was = old.player_body();
    const DefId<BodyDef> same = to.defs.table<BodyDef>().find(from.defs[was.def].name);
    Body& player = world.player_body();
    player.motion.position = was.motion.position;
    player.command = was.command;
    become(world, same ? same : player.def, to);
    player.motion.velocity = was.motion.velocity;
    player.timers.grace = was.timers.grace;
    return world;
}

bool is_same_layout(const LevelAndDefs& from, const LevelAndDefs& to) {
    const auto wave_counts = [](const LevelAndDefs& content) {
        std::vector<int> counts;
        counts.reserve(content.level.rooms.size());
        for (const WaveRoom& room : content.level.rooms) {
            counts.push_back(content.defs[room.waves].wave_count());
        }
        return counts;
    };
    // A body that has grown may have no room any more, and be left out.
    const auto shape_of = [](const LevelAndDefs& content) {
        const ModeDef& mode = content.defs[content.level.mode];
        return std::tuple(mode.goal, mode.plane, mode.keeps_body, mode.has_shop, mode.has_rivals);
    };
    return from.level.identity == to.level.identity && shape_of(from) == shape_of(to) &&
           have_same_names(from.defs, to.defs) && from.level.spawns.size() == to.level.spawns.size() &&
           wave_counts(from) == wave_counts(to);
}

} // namespace

bool have_same_names(const Defs& before, const Defs& after) {
    const auto is_same = [&]<class Def>(const DefTable<Def>& table) { return table.names == after.table<Def>().names; };
    return std::apply([&](const auto&... tables) { return (is_same(tables) && ...); }, before.tables);
}

Attempt carried_over(const Attempt& attempt, const LevelAndDefs& from, const LevelAndDefs& to,
                     const StartOptions& options) {
    if (!is_same_layout(from, to)) {
        return {.world = begun_again(attempt.world, from, to, options),
                .checkpoint = std::make_shared<const World>(begun_again(*attempt.checkpoint, from, to, options)),
                .clock = attempt.clock,
                .deaths = attempt.deaths};
    }
    Attempt next = attempt;
    next.world = retuned(attempt.world, from, to, options);
    next.checkpoint = std::make_shared<const World>(retuned(*attempt.checkpoint, from, to, options));
    for (std::shared_ptr<const World>& earlier : next.earlier_checkpoints) {
        earlier = earlier ? std::make_shared<const World>(retuned(*earlier, from, to, options)) : nullptr;
    }
    return next;
}

void become(World& world, DefId<BodyDef> def, const LevelAndDefs& content) {
    const BodyDef& kind = content.defs[def];
    Body& player = world.player_body();
    Placement placement = Placement::at(player.motion.position, kind.moves.size.width, kind.moves.size.height);
    placement.anchor = player.motion.position + up;
    const std::optional<Vec3> room = find_room(placement, OpenWay{content.level, world});
    player.def = def;
    player.spawn = -1;
    player.health = kind.health;
    player.poise = {.has_ward = kind.is_warded};
    player.mount = {};
    player.facing = player.command.aim().yaw;
    player.head = player.command.aim();
    player.motion = motion_at(room.value_or(content.level.start.feet), kind.moves);
    player.kit = fresh_kit(kind, content.defs);
    player.mind = {.brain = kind.brain, .state = kind.brain ? content.defs[kind.brain].start : 0};
    world.players.front().hack = {};
}

} // namespace kheper
