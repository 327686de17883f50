#include "replay/solver/chores.hpp"

#include <bit>

namespace kheper {
namespace {

bool has_bit(std::uint64_t bits, std::size_t index) {
    return ((bits >> index) & 1U) != 0;
}

/// Which names it is any use to signal.
class UsefulNames {
public:
    explicit UsefulNames(const Level& level) : level_(level), useful_(level.names.size()) {
        for (bool grew = true; std::exchange(grew, false);) {
            const auto add = [&](bool matters, const Wiring& wiring) {
                if (wiring.name != 0 && !useful_[wiring.name] && (matters || is_useful(wiring))) {
                    useful_[wiring.name] = grew = true;
                }
            };
            for (const Machine& machine : level.machines) {
                add(machine.kind != Machine::Kind::button, machine.wiring);
            }
            for (const Trigger& trigger : level.triggers) {
                add(trigger.kind != Trigger::Kind::signal || starts_useful_waves(trigger), trigger.wiring);
            }
            for (const PropSpawn& prop : level.props) {
                add(false, prop.wiring);
            }
        }
    }

    [[nodiscard]] bool is_useful(const Wiring& wiring) const { return useful_[wiring.target] || useful_[wiring.kills]; }

    [[nodiscard]] bool starts_useful_waves(const Trigger& trigger) const {
        return trigger.room >= 0 &&
               (level_.rooms[trigger.room].lock != 0 || is_useful(level_.rooms[trigger.room].when_cleared));
    }

private:
    const Level& level_;
    std::vector<bool> useful_;
};

Box around_spawners(const WaveRoom& room) {
    Box box;
    for (const Place& place : room.spawners) {
        box.add(standing_box(place.feet, 32, 32));
    }
    return box;
}

std::vector<Chore> chores_in(const Level& level) {
    using Kind = Chore::Kind;
    const UsefulNames names(level);
    std::vector<Chore> chores;
    for (int index = 0; const Trigger& trigger : level.triggers) {
        const bool starts_waves = names.starts_useful_waves(trigger);
        if ((starts_waves || names.is_useful(trigger.wiring)) && !trigger.volume.bounds().empty()) {
            chores.push_back({Kind::trigger, index, trigger.volume.bounds(), trigger.shootable});
        }
        if (starts_waves) {
            chores.push_back({Kind::room, trigger.room, around_spawners(level.rooms[trigger.room])});
        }
        ++index;
    }
    for (int index = 0; const Machine& machine : level.machines) {
        if (machine.shootable && (machine.kind == Machine::Kind::door || names.is_useful(machine.wiring))) {
            chores.push_back({Kind::machine, index, machine.solids.bounds().grown(4), true});
        }
        ++index;
    }
    for (int index = 0; const BodySpawn& spawn : level.spawns) {
        if (names.is_useful(spawn.wiring)) {
            chores.push_back({Kind::body, index, standing_box(spawn.place.feet, 32, 32)});
        }
        ++index;
    }
    for (int index = 0; const PropSpawn& prop : level.props) {
        if (names.is_useful(prop.wiring)) {
            chores.push_back({Kind::prop, index, standing_box(prop.place.feet, 24, 24), true});
        }
        ++index;
    }
    chores.resize(std::min(chores.size(), Chores::most));
    return chores;
}

bool is_done(const Chore& chore, const World& world) {
    switch (chore.kind) {
    case Chore::Kind::trigger:
        return world.triggers[chore.index].rest != 0;
    case Chore::Kind::machine:
        return world.machines[chore.index].stop != 0 || world.machines[chore.index].removed;
    case Chore::Kind::body:
        return std::ranges::count(world.bodies, chore.index, &Body::spawn) == 0;
    case Chore::Kind::prop:
        return !world.props[chore.index].present;
    case Chore::Kind::room:
        return world.rooms[chore.index].waves_sent > 0 && !world.rooms[chore.index].running;
    }
    return false;
}

bool is_shut(const Machine& machine, const MachineState& state) {
    const bool opens_by_itself = (!machine.sensor.empty() || machine.shootable) && state.locked_by < 0;
    return !state.removed && !opens_by_itself && machine.stops[state.stop].offset == Vec3{};
}

} // namespace

Chores::Chores(const Level& level, const Defs& defs) : level_(level), defs_(defs), chores_(chores_in(level)) {
    for (int index = 0; index < std::ssize(level.machines) && barriers_.size() < most; ++index) {
        const Machine& machine = level.machines[index];
        const bool can_bar = machine.kind == Machine::Kind::door || machine.kind == Machine::Kind::wall;
        if (can_bar && (machine.wiring.name != 0 || machine.sensor.empty())) {
            barriers_.push_back(index);
        }
    }
}

void Chores::update(Standing& standing, const World& world) const {
    constexpr double hint_reach = 128;
    for (std::size_t index = 0; index < chores_.size(); ++index) {
        standing.done |= !has_bit(standing.done, index) && is_done(chores_[index], world) ? 1ULL << index : 0;
    }
    standing.shut = 0;
    for (std::size_t index = 0; index < barriers_.size(); ++index) {
        standing.shut |=
            is_shut(level_.machines[barriers_[index]], world.machines[barriers_[index]]) ? 1ULL << index : 0;
    }
    // One can be missed, but no more, or a route that comes back this way would seem to be over.
    const int end = std::min(standing.hints + 2, static_cast<int>(level_.route_hints.size()));
    for (int hint = standing.hints; hint < end; ++hint) {
        if (distance(level_.route_hints[hint], box_of(world.player_body(), defs_).centre()) < hint_reach) {
            standing.hints = hint + 1;
        }
    }
}

std::vector<Chore> Chores::undone(const Standing& standing) const {
    std::vector<Chore> left;
    for (std::size_t index = 0; index < chores_.size(); ++index) {
        if (!has_bit(standing.done, index)) {
            left.push_back(chores_[index]);
        }
    }
    return left;
}

std::vector<int> Chores::shut_machines(const Standing& standing) const {
    std::vector<int> shut;
    for (std::size_t index = 0; index < barriers_.size(); ++index) {
        if (has_bit(standing.shut, index)) {
            shut.push_back(barriers_[index]);
        }
    }
    return shut;
}

bool Chores::demands(const Body& body, const Standing& standing) const {
    for (std::size_t index = 0; index < chores_.size(); ++index) {
        const Chore& chore = chores_[index];
        const bool is_its = chore.kind == Chore::Kind::body ? body.spawn == chore.index
                                                            : chore.kind == Chore::Kind::room &&
                                                                  body.room == chore.index && body.side == Side::enemy;
        if (is_its && !has_bit(standing.done, index)) {
            return true;
        }
    }
    return false;
}

double Chores::health_to_come(const World& world, int room) const {
    double health = 0;
    for (const WaveDef::Wave& wave :
         defs_[level_.rooms[room].waves].waves | std::views::drop(world.rooms[room].waves_sent)) {
        for (const WaveDef::Group& group : wave.groups) {
            health += defs_[group.body].health * group.count;
        }
    }
    for (const Arrival& arrival : world.arrivals) {
        health += arrival.room == room ? defs_[arrival.body].health : 0;
    }
    return health;
}

double Chores::fight_left(const World& world, const Standing& standing) const {
    double health = 0;
    for (const Chore& chore : undone(standing)) {
        health += chore.kind == Chore::Kind::room ? health_to_come(world, chore.index) : 0;
        health += chore.kind == Chore::Kind::prop ? world.props[chore.index].health : 0;
    }
    for (const Body& body : world.bodies) {
        health += demands(body, standing) ? body.health : 0;
    }
    return health;
}

double Chores::work_left(const World& world, const Standing& standing) const {
    constexpr double units_a_chore = 20'000;
    constexpr double units_a_health = 4;
    return units_a_chore * (static_cast<double>(chores_.size()) - std::popcount(standing.done)) +
           units_a_health * fight_left(world, standing);
}

} // namespace kheper
