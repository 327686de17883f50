#include "bots/solver/objectives.hpp"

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
    for (const auto& [place, body] : room.spawners) {
        box.add(standing_box(place.feet, 32, 32));
    }
    return box;
}

std::vector<Objective> objectives_in(const Level& level) {
    using Kind = Objective::Kind;
    const UsefulNames names(level);
    std::vector<Objective> objectives;
    for (int index = 0; const Trigger& trigger : level.triggers) {
        const bool starts_waves = names.starts_useful_waves(trigger);
        if ((starts_waves || names.is_useful(trigger.wiring)) && !trigger.volume.bounds().empty()) {
            objectives.push_back({Kind::trigger, index, trigger.volume.bounds(), trigger.shootable});
        }
        if (starts_waves) {
            objectives.push_back({Kind::room, trigger.room, around_spawners(level.rooms[trigger.room])});
        }
        ++index;
    }
    for (int index = 0; const Machine& machine : level.machines) {
        if (machine.shootable && (machine.kind == Machine::Kind::door || names.is_useful(machine.wiring))) {
            objectives.push_back({Kind::machine, index, machine.solids.bounds().grown(4), true});
        }
        ++index;
    }
    for (int index = 0; const BodySpawn& spawn : level.spawns) {
        if (names.is_useful(spawn.wiring)) {
            objectives.push_back({Kind::body, index, standing_box(spawn.place.feet, 32, 32)});
        }
        ++index;
    }
    for (int index = 0; const PropSpawn& prop : level.props) {
        if (names.is_useful(prop.wiring)) {
            objectives.push_back({Kind::prop, index, standing_box(prop.place.feet, 24, 24), true});
        }
        ++index;
    }
    objectives.resize(std::min(objectives.size(), Objectives::most));
    return objectives;
}

bool is_done(const Objective& objective, const World& world) {
    switch (objective.kind) {
    case Objective::Kind::trigger:
        return world.triggers[objective.index].rest != 0;
    case Objective::Kind::machine:
        return world.machines[objective.index].stop != 0 || world.machines[objective.index].removed;
    case Objective::Kind::body:
        return std::ranges::count(world.bodies, objective.index, &Body::spawn) == 0;
    case Objective::Kind::prop:
        return !world.props[objective.index].present;
    case Objective::Kind::room:
        return world.rooms[objective.index].waves_sent > 0 && !world.rooms[objective.index].running;
    }
    return false;
}

bool is_shut(const Machine& machine, const MachineState& state) {
    const bool opens_by_itself = (!machine.sensor.empty() || machine.shootable) && state.locked_by < 0;
    return !state.removed && !opens_by_itself && machine.stops[state.stop].offset == Vec3{};
}

} // namespace

Objectives::Objectives(const Level& level, const Defs& defs)
    : level_(level), defs_(defs), objectives_(objectives_in(level)) {
    for (int index = 0; index < std::ssize(level.machines) && barriers_.size() < most; ++index) {
        const Machine& machine = level.machines[index];
        const bool can_bar = machine.kind == Machine::Kind::door || machine.kind == Machine::Kind::wall;
        if (can_bar && (machine.wiring.name != 0 || machine.sensor.empty())) {
            barriers_.push_back(index);
        }
    }
}

void Objectives::update(ObjectiveState& standing, const World& world) const {
    constexpr double hint_reach = 128;
    for (std::size_t index = 0; index < objectives_.size(); ++index) {
        standing.done |= !has_bit(standing.done, index) && is_done(objectives_[index], world) ? 1ULL << index : 0;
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

std::vector<Objective> Objectives::undone(const ObjectiveState& standing) const {
    std::vector<Objective> left;
    for (std::size_t index = 0; index < objectives_.size(); ++index) {
        if (!has_bit(standing.done, index)) {
            left.push_back(objectives_[index]);
        }
    }
    return left;
}

std::vector<int> Objectives::shut_machines(const ObjectiveState& standing) const {
    std::vector<int> shut;
    for (std::size_t index = 0; index < barriers_.size(); ++index) {
        if (has_bit(standing.shut, index)) {
            shut.push_back(barriers_[index]);
        }
    }
    return shut;
}

bool Objectives::demands(const Body& body, const ObjectiveState& standing) const {
    for (std::size_t index = 0; index < objectives_.size(); ++index) {
        const Objective& objective = objectives_[index];
        const bool is_its =
            objective.kind == Objective::Kind::body
                ? body.spawn == objective.index
                : objective.kind == Objective::Kind::room && body.room == objective.index && body.team == Team::enemies;
        if (is_its && !has_bit(standing.done, index)) {
            return true;
        }
    }
    return false;
}

double Objectives::health_to_come(const World& world, int room) const {
    double health = 0;
    for (const WaveDef::Wave& wave :
         defs_[level_.rooms[room].waves].waves | std::views::drop(world.rooms[room].waves_sent)) {
        for (const WaveDef::Group& group : wave.groups) {
            health += defs_[group.body].health * group.count;
        }
    }
    for (const PendingSpawn& arrival : world.arrivals) {
        health += arrival.room == room ? defs_[arrival.body].health : 0;
    }
    return health;
}

double Objectives::fight_left(const World& world, const ObjectiveState& standing) const {
    double health = 0;
    for (const Objective& objective : undone(standing)) {
        health += objective.kind == Objective::Kind::room ? health_to_come(world, objective.index) : 0;
        health += objective.kind == Objective::Kind::prop ? world.props[objective.index].health : 0;
    }
    for (const Body& body : world.bodies) {
        health += demands(body, standing) ? body.health : 0;
    }
    return health;
}

double Objectives::work_left(const World& world, const ObjectiveState& standing) const {
    constexpr double units_a_objective = 20'000;
    constexpr double units_a_health = 4;
    return units_a_objective * (static_cast<double>(objectives_.size()) - std::popcount(standing.done)) +
           units_a_health * fight_left(world, standing);
}

} // namespace kheper
