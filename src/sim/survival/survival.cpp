#include "sim/survival/survival.hpp"

#include "sim/rules/waves.hpp"
#include "sim/survival/drops.hpp"
#include "sim/survival/glitches.hpp"
#include "sim/survival/shop.hpp"

namespace kheper {
namespace {

void watch_for_win(const Sim& sim, const ModeDef& mode) {
    Survival& survival = sim.world.survival;
    const RoomState& room = sim.world.rooms[arena_room];
    if (!survival.is_won && (!room.running || (mode.winning_wave > 0 && room.waves_cleared >= mode.winning_wave))) {
        survival.is_won = true;
        sim.announce(Event::Type::won, sim.world.player_body());
    }
    if (!room.running || (survival.is_won && !survival.plays_on && room.rest <= 1)) {
        sim.world.finished = true;
    }
}

} // namespace

void begin_survival(World& world, const ModeDef& mode, const Defs& defs) {
    world.survival.home = mode.keeps_body ? world.player : BodyId::none;
    world.survival.board = mode.glitches.board;
    world.survival.next_glitch = 0.5;
    world.survival.bought.resize(mode.has_shop ? defs.table<UpgradeDef>().defs.size() : 0);
}

void work_survival(const Sim& sim) {
    const ModeDef& mode = sim.defs[sim.level.survival];
    Survival& survival = sim.world.survival;
    start_waves(sim, arena_room);
    if (count_down(survival.fresh_left) && --survival.fresh_bodies > 0) {
        survival.fresh_left = mode.score.fresh_for;
    }
    work_glitches(sim, mode);
    work_drops(sim, mode.drops);
    work_shop(sim);
    watch_for_win(sim, mode);
}

double multiplier_of(const World& world, const ModeDef& mode) {
    const Motion& motion = world.player_body().motion;
    const double sum = mode.score.speed.at(length(motion.velocity)) + (motion.grounded ? 0 : mode.score.air) +
                       world.survival.fresh_bodies * mode.score.fresh_body;
    return std::round(sum * 10) / 10;
}

void reward_kill(const Sim& sim, const Body& victim) {
    if (!sim.level.survival || victim.room < 0 || victim.side != Side::enemy) {
        return;
    }
    const ModeDef& mode = sim.defs[sim.level.survival];
    const double points = std::round(sim.defs[victim.def].health * multiplier_of(sim.world, mode));
    sim.world.survival.score += static_cast<std::int64_t>(points);
    sim.events.push_back(
        {.type = Event::Type::score, .body = sim.world.player, .position = eye_of(victim, sim.defs), .amount = points});
    add_drop(sim, Drop::Kind::scrap, sim.defs[victim.def].health * mode.drops.scrap, victim.motion.position);
    if (sim.world.random.chance(mode.drops.ammunition_chance)) {
        add_drop(sim, Drop::Kind::ammunition, mode.drops.ammunition, victim.motion.position);
    }
}

void reward_fresh_body(const Sim& sim) {
    if (sim.level.survival && sim.defs[sim.level.survival].score.most_fresh > 0) {
        const ModeDef::Score& rule = sim.defs[sim.level.survival].score;
        Survival& survival = sim.world.survival;
        survival.fresh_bodies = std::min(survival.fresh_bodies + 1, rule.most_fresh);
        survival.fresh_left = rule.fresh_for;
    }
}

bool is_beaten(const World& world, const ModeDef& mode) {
    const Survival& survival = world.survival;
    return !world.player_body().alive() || (mode.keeps_body && world.find(survival.home) == nullptr) ||
           (mode.glitches.board > 0 && survival.board == 0);
}

} // namespace kheper
