#include "sim/rules/signals.hpp"

#include "sim/combat/health.hpp"
#include "sim/combat/props.hpp"
#include "sim/heroes.hpp"
#include "sim/mind/senses.hpp"
#include "sim/rules/machines.hpp"
#include "sim/rules/triggers.hpp"

namespace kheper {
namespace {

/// Only a loop of relays with delays comes near this. Past it, new signals are dropped.
constexpr std::size_t most_signals = 16384;

bool is_named(const Wiring& wiring, Name name) {
    return name != 0 && wiring.name == name;
}

void tell_brains(const Sim& sim, std::string_view name) {
    for (Body& body : sim.world.bodies) {
        if (const DefKey heard = body.mind.brain ? key_among(sim.defs[body.mind.brain].signals, name) : DefKey{}) {
            body.mind.signals |= std::uint64_t{1} << heard.index;
        }
    }
}

void deliver(const Sim& sim, const Wiring& from) {
    World& world = sim.world;
    if (from.message != 0) {
        sim.announce(Event::Type::message, world.player_body(), payload::Message{from.message});
    }
    for (int index = 0; index < std::ssize(world.triggers); ++index) {
        const Wiring& wiring = sim.level.triggers[index].wiring;
        if (is_named(wiring, from.kills)) {
            world.triggers[index].rest = forever;
        } else if (is_named(wiring, from.target)) {
            signal_trigger(sim, index);
        }
    }
    for (int index = 0; index < std::ssize(world.machines); ++index) {
        const Wiring& wiring = sim.level.machines[index].wiring;
        if (is_named(wiring, from.kills)) {
            world.machines[index] = {.offset = world.machines[index].offset, .removed = true};
        }
    }
    signal_machines(sim, from.target);
    for (std::size_t index = 0; index < world.props.size(); ++index) {
        const Wiring& wiring = sim.level.props[index].wiring;
        if (is_named(wiring, from.kills)) {
            world.props[index] = {.def = world.props[index].def, .present = false};
        } else if (is_named(wiring, from.target)) {
            hurt(sim, world.props[index], infinity, BodyId::none);
        }
    }
    if (from.target != 0) {
        tell_brains(sim, sim.level.names[from.target]);
    }
    for (Body& body : world.bodies) {
        if (world.is_hero(body.id)) {
            continue;
        }
        for (const int spawn : spawns_of(world, sim.level, body)) {
            if (spawn >= 0 && is_named(sim.level.spawns[spawn].wiring, from.kills)) {
                kill(sim, body, BodyId::none, Event::Type::crumble);
            } else if (spawn >= 0 && is_named(sim.level.spawns[spawn].wiring, from.target)) {
                alarm(sim, body, nearest_hero_body(world, body.motion.position));
            }
        }
    }
}

} // namespace

void set_off(const Sim& sim, const Wiring& wiring) {
    const bool does_something = wiring.target != 0 || wiring.kills != 0 || wiring.message != 0;
    if (does_something && sim.world.signals.size() < most_signals) {
        sim.world.signals.push_back({wiring, sim.world.tick + wiring.delay});
    }
}

void deliver_signals(const Sim& sim) {
    std::vector<Signal>& signals = sim.world.signals;
    const auto is_due = [&](const Signal& signal) { return signal.due <= sim.world.tick; };
    std::vector<int>& causes = sim.scratch.signal_causes;
    causes.assign(signals.size(), -1);
    // One that has led to itself with no time passing is a loop, which ends there.
    const auto is_echo = [&](int index) {
        int cause = causes[index];
        while (cause >= 0 && signals[cause].wiring != signals[index].wiring) {
            cause = causes[cause];
        }
        return cause >= 0;
    };
    // The list grows as it is read.
    for (int next = 0; next < std::ssize(signals); ++next) {
        if (const Signal signal = signals[next]; is_due(signal) && !is_echo(next)) {
            deliver(sim, signal.wiring);
            causes.resize(signals.size(), next);
        }
    }
    std::erase_if(signals, is_due);
}

void send_signal(const Sim& sim, std::string_view name) {
    if (const DefKey target = key_among(sim.level.names, name)) {
        set_off(sim, {.target = target.index});
    } else {
        tell_brains(sim, name);
    }
}

} // namespace kheper
