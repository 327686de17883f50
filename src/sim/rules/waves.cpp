#include "sim/rules/waves.hpp"

#include "sim/rules/arrivals.hpp"
#include "sim/rules/machines.hpp"
#include "sim/rules/signals.hpp"

namespace kheper {
namespace {

/// The body that the player has taken is no longer one of them.
bool has_foes_left(const World& world, int room) {
    return std::ranges::count(world.arrivals, room, &Arrival::room) > 0 ||
           std::ranges::any_of(world.bodies,
                               [&](const Body& body) { return body.room == room && body.side == Side::enemy; });
}

void send_wave(const Sim& sim, int index, int number) {
    const WaveRoom& room = sim.level.rooms[index];
    const WaveDef& def = sim.defs[room.waves];
    const auto spawners = static_cast<int>(room.spawners.size());
    const int first = sim.world.random.below(spawners);
    int sent = 0;
    for (const WaveDef::Group& group : def.waves[number].groups) {
        for (int member = 0; member < group.count && std::cmp_less(sent, most_bodies); ++member, ++sent) {
            expect_arrival(sim, {.body = group.body,
                                 .place = room.spawners[(first + sent) % spawners],
                                 .wait = def.warning + sent * def.stagger,
                                 .room = index});
        }
    }
    sim.events.push_back({.type = Event::Type::wave,
                          .body = sim.world.player,
                          .amount = number + 1.0,
                          .index = static_cast<int>(def.waves.size())});
}

} // namespace

void start_waves(const Sim& sim, int room) {
    sim.world.rooms[room].running = true;
    lock_doors(sim, room, true);
}

void work_waves(const Sim& sim) {
    for (int index = 0; index < std::ssize(sim.world.rooms); ++index) {
        RoomState& state = sim.world.rooms[index];
        const WaveRoom& room = sim.level.rooms[index];
        if (!state.running || has_foes_left(sim.world, index)) {
            continue;
        }
        if (state.waves_sent < std::ssize(sim.defs[room.waves].waves)) {
            send_wave(sim, index, state.waves_sent++);
        } else {
            state.running = false;
            lock_doors(sim, index, false);
            set_off(sim, room.when_cleared);
            sim.events.push_back({.type = Event::Type::cleared, .body = sim.world.player});
        }
    }
}

} // namespace kheper
