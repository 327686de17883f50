#include "sim/modes/survival/survival.hpp"

#include "sim/heroes.hpp"
#include "sim/modes/mode.hpp"
#include "sim/modes/survival/drops.hpp"
#include "sim/modes/survival/glitches.hpp"
#include "sim/modes/survival/shop.hpp"
#include "sim/rules/style.hpp"
#include "sim/rules/waves.hpp"

namespace kheper {
namespace {

void watch_for_win(const Sim& sim, Survival& survival) {
    const int winning_wave = sim.mode().winning_wave;
    const RoomState& room = sim.world.rooms[arena_room];
    if (!survival.is_won && (!room.running || (winning_wave > 0 && room.waves_cleared >= winning_wave))) {
        survival.is_won = true;
        sim.announce(Event::Type::won, sim.world.player_body());
    }
    if (!room.running || (survival.is_won && !survival.plays_on && room.rest <= 1)) {
        sim.world.finished = true;
    }
}

} // namespace

Survival Survival::begin(World& world, const ModeDef& mode, const Defs& defs) {
    for (Player& hero : world.heroes()) {
        hero.upgrades.bought.resize(mode.has_shop ? defs.table<UpgradeDef>().defs.size() : 0);
    }
    return {.board = mode.glitches.board, .next_glitch = 0.5};
}

void Survival::tick(const Sim& sim) {
    start_waves(sim, arena_room);
    for (Player& hero : sim.world.heroes()) {
        if (count_down(hero.tally.fresh_left) && --hero.tally.fresh_bodies > 0) {
            hero.tally.fresh_left = sim.mode().score.fresh_for;
        }
    }
    work_glitches(sim, *this);
    work_drops(sim, drops);
    for (Player& hero : sim.world.heroes()) {
        work_shop(sim, *this, hero);
    }
    watch_for_win(sim, *this);
}

void Survival::on_kill(const Sim& sim, const Body& victim, BodyId killer) {
    if (victim.room < 0 || victim.team != Team::enemies) {
        return;
    }
    const ModeDef& mode = sim.mode();
    const Vec3& feet = victim.motion.position;
    // A death by the level, or by another enemy, is the nearest hero's doing.
    Player& hero = sim.world.is_hero(killer) ? *sim.world.player_in(killer) : nearest_hero(sim.world, feet);
    const double points =
        std::round(sim.defs[victim.def].health * multiplier_of(sim.world, hero, mode, sim.defs.rules.style));
    hero.tally.score += static_cast<std::int64_t>(points);
    sim.announce(Event::Type::score, hero.body, eye_of(victim, sim.defs), payload::Score{points});
    const double scrap = sim.defs[victim.def].health * mode.drops.scrap * hero.upgrades.factor(Stat::scrap);
    add_drop(sim, drops, Drop::Kind::scrap, scrap, feet);
    if (sim.world.random.chance(mode.drops.ammunition_chance)) {
        add_drop(sim, drops, Drop::Kind::ammunition, mode.drops.ammunition, feet);
    }
}

void Survival::on_fresh_body(const Sim& sim, Player& player) {
    if (const ModeDef::Score& rule = sim.mode().score; rule.most_fresh > 0) {
        player.tally.fresh_bodies = std::min(player.tally.fresh_bodies + 1, rule.most_fresh);
        player.tally.fresh_left = rule.fresh_for;
    }
}

GoalStatus Survival::status(const Sim& sim) const {
    return {.has_failed = sim.mode().glitches.board > 0 && board == 0, .is_won = is_won};
}

std::optional<WaveScore> wave_score_of(const World& world) {
    if (survival_in(world) == nullptr) {
        return std::nullopt;
    }
    WaveScore reached{world.rooms[arena_room].waves_sent};
    for (const Player& hero : world.heroes()) {
        reached.score += hero.tally.score;
    }
    return reached;
}

double multiplier_of(const World& world, const Player& hero, const ModeDef& mode, const StyleRules& style) {
    const Motion& motion = world.body_of(hero).motion;
    const double sum = mode.score.speed.at(length(motion.velocity)) + (motion.grounded ? 0 : mode.score.air) +
                       hero.tally.fresh_bodies * mode.score.fresh_body;
    const int rank = mode.score.style ? rank_of(hero.style.meter, style) : -1;
    return std::round(sum * (rank >= 0 ? style.ranks[rank].multiplier : 1) * 10) / 10;
}

} // namespace kheper
