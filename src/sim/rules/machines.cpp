#include "sim/rules/machines.hpp"

#include "sim/rules/hazards.hpp"
#include "sim/rules/shove.hpp"
#include "sim/rules/signals.hpp"

namespace kheper {
namespace {

// A door's or button's stops.
constexpr int home_stop = 0;
constexpr int away = 1;

void go_to(const Sim& sim, int index, int stop) {
    MachineState& state = sim.world.machines[index];
    state.last_stop = std::exchange(state.stop, stop);
    state.moving = true;
    const Vec3 centre = sim.level.machines[index].solids.bounds().centre() + state.offset;
    sim.announce(Event::Type::machine, BodyId::none, centre, payload::Machine{index});
}

void go_on(const Sim& sim, int index) {
    go_to(sim, index, sim.level.machines[index].stops[sim.world.machines[index].stop].next);
}

/// A door is shut where the map draws it, which for one that starts open is not its home.
int shut_stop(const Machine& door) {
    return door.stops[home_stop].offset == Vec3{} ? home_stop : away;
}

template <class Visit>
void for_each_leaf(const Sim& sim, int door, const Visit& visit) {
    const int leader = sim.level.machines[door].leader;
    for (int index = leader; index < std::ssize(sim.level.machines); ++index) {
        if (sim.level.machines[index].leader == leader && !sim.world.machines[index].removed) {
            visit(index);
        }
    }
}

void open_leaf(const Sim& sim, int index) {
    const Machine& door = sim.level.machines[index];
    MachineState& state = sim.world.machines[index];
    // One signal, body or blast of pellets may reach each leaf of a pair, and must not toggle them twice.
    if (state.opened_at == sim.world.tick || state.locked_by >= 0) {
        return;
    }
    state.opened_at = sim.world.tick;
    if (state.stop == home_stop) {
        go_to(sim, index, away);
        Wiring silent = door.wiring;
        silent.message = 0; // A door's message is for when it stays shut.
        set_off(sim, silent);
    } else if (door.toggles) {
        go_to(sim, index, home_stop);
    } else if (!state.moving) {
        state.wait = door.stops[away].wait;
    }
}

bool is_anyone_in(const Sim& sim, const Box& region, bool heroes_only) {
    bool found = false;
    sim.scratch.crowd.near(region, [&](int index) {
        const Body& body = sim.world.bodies[index];
        found = found || (body.alive() && (!heroes_only || sim.world.is_hero(body.id)) &&
                          box_of(body, sim.defs).touches(region));
    });
    return found;
}

void say_if_locked(const Sim& sim, const Machine& door, MachineState& state) {
    count_down(state.hush);
    if (door.wiring.message != 0 && state.stop == home_stop && state.hush == 0 &&
        is_anyone_in(sim, door.solids.bounds().moved(state.offset).grown(1), true)) {
        state.hush = 2 * ticks_per_second;
        set_off(sim, {.message = door.wiring.message});
    }
}

void sense(const Sim& sim, int index) {
    const Machine& machine = sim.level.machines[index];
    MachineState& state = sim.world.machines[index];
    if (machine.sensor.empty()) {
        if (machine.kind == Machine::Kind::door) {
            say_if_locked(sim, machine, state);
        }
        return;
    }
    const bool occupied = is_anyone_in(sim, machine.sensor, machine.kind == Machine::Kind::button);
    const bool was_occupied = std::exchange(state.occupied, occupied);
    if (!occupied || (machine.toggles && was_occupied)) {
        return;
    }
    const Machine::Stop& stop = machine.stops[state.stop];
    if (machine.kind != Machine::Kind::lift || stop.offset.z < machine.stops[stop.next].offset.z) {
        signal_machine(sim, index);
    } else if (state.wait != forever) {
        state.wait = std::max(state.wait, ticks_per_second); // A lift does not leave with its rider still aboard.
    }
}

/// A hero who got out as it shut can always get back in, or the room could never be cleared.
void keep_locked(const Sim& sim, int index) {
    const Machine& door = sim.level.machines[index];
    const MachineState& state = sim.world.machines[index];
    const Box frame = door.solids.bounds();
    const Vec3 size = frame.size();
    const int level_axis = size.x <= size.y ? 0 : 1;
    const int through = size.z < size[level_axis] ? 2 : level_axis;
    const Vec3 inside = sim.level.rooms[state.locked_by].spawners.front().place.feet - frame.centre();
    const bool is_shut_out = std::ranges::any_of(sim.world.heroes(), [&](const Player& hero) {
        const Box box = box_of(sim.world.body_of(hero), sim.defs);
        return frame.grown(128).touches(box) && (box.centre() - frame.centre())[through] * inside[through] < 0;
    });
    const int wanted = is_shut_out ? home_stop + away - shut_stop(door) : shut_stop(door);
    if (!state.moving && state.stop != wanted) {
        go_to(sim, index, wanted);
    }
}

void give_way(const Sim& sim, int index, Body& obstacle) {
    const Machine& machine = sim.level.machines[index];
    hurt_by_hazard(sim, obstacle, {Hazard::Kind::machine, index}, machine.crush_damage,
                   sim.defs.rules.hazards.trigger_interval);
    const bool is_final = machine.kind == Machine::Kind::door && machine.stops[away].wait == forever;
    if (machine.kind != Machine::Kind::train && !is_final) {
        go_to(sim, index, sim.world.machines[index].last_stop);
    }
}

void run(const Sim& sim, int index) {
    const Machine& machine = sim.level.machines[index];
    MachineState& state = sim.world.machines[index];
    const Machine::Stop& stop = machine.stops[state.stop];
    if (Body* obstacle = shove(sim, index, move_toward(state.offset, stop.offset, machine.speed * tick_seconds))) {
        give_way(sim, index, *obstacle);
    } else if (state.offset == stop.offset) {
        state.moving = false;
        state.wait = stop.next == state.stop ? forever : stop.wait;
        if (machine.kind == Machine::Kind::button && state.stop == away) {
            set_off(sim, machine.wiring);
        }
    }
}

} // namespace

void work_machines(const Sim& sim) {
    for (int index = 0; index < std::ssize(sim.world.machines); ++index) {
        MachineState& state = sim.world.machines[index];
        if (state.removed) {
            continue;
        }
        state.velocity = {};
        sense(sim, index);
        if (state.locked_by >= 0) {
            keep_locked(sim, index);
        } else if (!state.moving && (state.wait == 0 || count_down(state.wait))) {
            go_on(sim, index);
        }
        if (state.moving) {
            run(sim, index);
        }
    }
}

void signal_machine(const Sim& sim, int index) {
    const Machine::Kind kind = sim.level.machines[index].kind;
    const MachineState& state = sim.world.machines[index];
    if (kind == Machine::Kind::door) {
        for_each_leaf(sim, index, [&](int leaf) { open_leaf(sim, leaf); });
        return;
    }
    const bool at_rest = !state.removed && !state.moving && state.wait == forever;
    if (at_rest && kind != Machine::Kind::wall && (kind != Machine::Kind::button || state.stop == home_stop)) {
        go_on(sim, index);
    }
}

void signal_machines(const Sim& sim, Name name) {
    const auto for_each_named = [&](const auto& visit) {
        for (int index = 0; name != 0 && index < std::ssize(sim.level.machines); ++index) {
            if (sim.level.machines[index].wiring.name == name && !sim.world.machines[index].removed) {
                visit(index);
            }
        }
    };
    // This signal counts, whatever else has reached them in this tick.
    for_each_named(
        [&](int index) { for_each_leaf(sim, index, [&](int leaf) { sim.world.machines[leaf].opened_at = 0; }); });
    for_each_named([&](int index) { signal_machine(sim, index); });
}

void lock_doors(const Sim& sim, int room, bool locked) {
    const Name name = sim.level.rooms[room].lock;
    const int holder = locked ? room : -1;
    for (int door = 0; door < std::ssize(sim.level.machines); ++door) {
        const Machine& machine = sim.level.machines[door];
        if (name != 0 && machine.wiring.name == name && machine.kind == Machine::Kind::door) {
            for_each_leaf(sim, door, [&](int leaf) {
                if (std::exchange(sim.world.machines[leaf].locked_by, holder) != holder) {
                    const int shut = shut_stop(sim.level.machines[leaf]);
                    go_to(sim, leaf, locked ? shut : home_stop + away - shut);
                }
            });
        }
    }
}

void shoot_machine(const Sim& sim, int index) {
    if (sim.level.machines[index].shootable) {
        signal_machine(sim, index);
    }
}

} // namespace kheper
