// Whole ticks with awake enemies and projectiles in flight, at several sizes of each and of the level.
#include "field.hpp"
#include "heap.hpp"
#include "level/load.hpp"
#include "sim/attempt.hpp"
#include "sim/mind/senses.hpp"
#include "support/shipped.hpp"

namespace kheper {
namespace {

/// Scarabs make for the player across the field, while the player's rockets, bolts, fireballs and grenades fly over
/// it from everywhere. Each that bursts is replaced, and nobody dies.
class Battle {
public:
    Battle(const Level& level, int enemies, int projectiles)
        : level_(level), attempt_(start_attempt(level, *defs_)), projectiles_(projectiles) {
        World& world = attempt_.world;
        world.bodies.resize(1 + enemies);
        world.bodies.shrink_to_fit();
        for (Body& body : world.bodies) {
            body.health = 1e9;
            alarm(sim(), body, world.player_body());
            body.mind.state = key_among((*defs_)[body.mind.brain].state_names, "search").index;
        }
        attempt_.checkpoint = std::make_shared<const World>(world);
    }

    void tick() {
        const std::array weapons{
            gun("rocket_launcher"), gun("staff"), gun("fireball"),
            WeaponId{WeaponId::Rack::ability, defs_->table<AbilityDef>().find("bouncing_grenade")}};
        for (World& world = attempt_.world; std::ssize(world.projectiles) < projectiles_;) {
            const WeaponId weapon = weapons[random_.below(weapons.size())];
            const Vec3 from = flat(random_.in_cube()) * 5000.0 + up * random_.between(70, 200);
            const Vec3 line = axes_of({random_.between(0, 360), random_.between(-6, 2)}).forward;
            world.projectiles.push_back({.weapon = weapon,
                                         .owner = world.players.front().body,
                                         .position = from,
                                         .velocity = line * (*defs_)[weapon].delivery.speed,
                                         .born = world.tick,
                                         .fuse = (*defs_)[weapon].delivery.fuse});
        }
        advance(attempt_, {}, level_, *defs_, scratch_, events_);
    }

private:
    [[nodiscard]] WeaponId gun(std::string_view name) const {
        return {WeaponId::Rack::gun, defs_->table<GunDef>().find(name)};
    }
    Sim sim() { return {level_, *defs_, attempt_.world, scratch_, events_}; }

    std::shared_ptr<const Defs> defs_ = shipped_defs();
    const Level& level_;
    Attempt attempt_;
    int projectiles_;
    Scratch scratch_;
    Events events_;
    Random random_{1};
};

void battle(benchmark::State& state) {
    static const Level level = Field().level("scarab");
    start_attempt(level, *shipped_defs()); // Bakes the mesh.
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        const double before = heap_bytes();
        Battle fight(level, static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
        state.ResumeTiming();
        for (Ticks tick = 0; tick < Field::ticks; ++tick) {
            fight.tick();
        }
        state.counters["bytes"] = heap_bytes() - before;
    }
}

void load_field(benchmark::State& state) {
    const std::string map = Field(static_cast<int>(state.range())).map();
    for ([[maybe_unused]] const auto iteration : state) {
        const double before = heap_bytes();
        const Level level = or_throw(level_from_text(map, "field.map", *shipped_defs()));
        state.counters["bytes"] = heap_bytes() - before;
    }
}

BENCHMARK(battle)
    ->Name("Battle")
    ->Args({1000, 2000})
    ->Args({100, 0})
    ->Args({1000, 0})
    ->Args({100, 200})
    ->Args({100, 2000})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(load_field)->Name("Load")->Arg(2000)->Arg(20000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kheper
