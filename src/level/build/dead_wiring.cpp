#include "level/build/dead_wiring.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// A trigger or a group of machines, as far as signals go.
struct Listener {
    std::vector<std::pair<Wiring, bool>> outputs; ///< Each with whether it can fire more than once.
    double signals_needed = 1;                    ///< Zero if play itself can set it off.
    bool is_reached = false;
};

class SignalFlood {
public:
    SignalFlood(const Level& level, const Defs& defs)
        : level_(level), listeners_(level.triggers.size() + level.machines.size()), bearers_(level.names.size()),
          is_removed_(level.names.size()) {
        add_triggers();
        add_machines();
        for (const BodySpawn& spawn : level.spawns) {
            due_.emplace_back(spawn.wiring, spawn.respawn > 0);
        }
        for (const PropSpawn& spawn : level.props) {
            due_.emplace_back(spawn.wiring, spawn.respawn > 0);
        }
        add_brains(defs);
        for (Listener& listener : listeners_) {
            hear(listener, 0);
        }
        while (!due_.empty()) {
            const auto [wiring, repeats] = due_.back();
            due_.pop_back();
            is_removed_[wiring.kills] = wiring.kills != 0;
            std::erase_if(bearers_[wiring.target], [&, again = repeats](Listener* listener) {
                return wiring.target != 0 && hear(*listener, again ? infinity : 1);
            });
        }
    }

    [[nodiscard]] bool reaches_trigger(std::size_t index) const { return listeners_[index].is_reached; }
    [[nodiscard]] bool reaches(const Machine& machine) const {
        return listeners_[level_.triggers.size() + machine.leader].is_reached || is_removed_[machine.wiring.name];
    }

private:
    void add_triggers() {
        for (std::size_t index = 0; index < level_.triggers.size(); ++index) {
            const Trigger& trigger = level_.triggers[index];
            Listener& listener = listeners_[index];
            const bool waits = trigger.volume.hulls().empty() || trigger.dormant;
            listener.signals_needed = waits ? trigger.signals_needed : 0;
            listener.outputs.emplace_back(trigger.wiring, trigger.rest != forever);
            if (trigger.room >= 0) {
                const WaveRoom& room = level_.rooms[trigger.room];
                listener.outputs.insert(listener.outputs.end(),
                                        {{room.when_cleared, false}, {{.target = room.lock}, false}});
            }
            bear(trigger.wiring.name, listener);
        }
    }

    void add_machines() {
        for (const Machine& machine : level_.machines) {
            Listener& group = listeners_[level_.triggers.size() + machine.leader];
            group.signals_needed = machine.shootable || !machine.sensor.empty() ? 0 : group.signals_needed;
            group.outputs.emplace_back(machine.wiring, true);
            bear(machine.wiring.name, group);
        }
    }

    /// Any brain may come into play, by a wave, a mount or a summons.
    void add_brains(const Defs& defs) {
        for (const BrainDef& brain : defs.table<BrainDef>().defs) {
            for (const BrainState& state : brain.states) {
                for (const std::vector<Action>* actions : {&state.enter, &state.update, &state.exit}) {
                    std::ranges::for_each(*actions, [&](const Action& action) { add_action(action); });
                }
            }
        }
    }

    void add_action(const Action& action) {
        if (const DefKey name =
                action.kind == Action::Kind::signal ? key_among(level_.names, action.signal) : DefKey{}) {
            due_.emplace_back(Wiring{.target = name.index}, true);
        }
    }

    void bear(Name name, Listener& listener) {
        if (name != 0) {
            bearers_[name].push_back(&listener);
        }
    }

    /// Returns whether it needs no more.
    bool hear(Listener& listener, double signals) {
        listener.signals_needed -= signals;
        if (listener.signals_needed <= 0 && !std::exchange(listener.is_reached, true)) {
            std::ranges::copy(listener.outputs, std::back_inserter(due_));
        }
        return listener.is_reached;
    }

    const Level& level_;
    std::vector<Listener> listeners_;
    std::vector<std::vector<Listener*>> bearers_; ///< By name.
    std::vector<bool> is_removed_;                ///< By name.
    std::vector<std::pair<Wiring, bool>> due_;
};

void warn_of_waiting(LevelDraft& draft, const MapEntity& entity, std::string_view outcome) {
    const EntityKeys keys(entity, draft.map.path);
    const std::string_view name = keys.text("targetname");
    if (!name.empty()) {
        draft.warn(keys, "targetname",
                   draft.is_targeted(name) ? fmt::format("all that targets {} is left out or never fires, so this {}",
                                                         in_quotes(name), outcome)
                                           : fmt::format("nothing targets {}, so this {}", in_quotes(name), outcome));
    }
}

} // namespace

void warn_of_dead_wiring(LevelDraft& draft) {
    const Level& level = draft.level;
    const SignalFlood flood(level, draft.defs);
    for (std::size_t index = 0; index < level.machines.size(); ++index) {
        const Machine& machine = level.machines[index];
        const bool is_shut_door = machine.kind == Machine::Kind::door && machine.stops.front().offset == Vec3{};
        if (!flood.reaches(machine) && (is_shut_door || machine.kind == Machine::Kind::train)) {
            warn_of_waiting(draft, *draft.machine_entities[index],
                            is_shut_door ? "door never opens" : "train never moves");
        }
    }
    for (std::size_t index = 0; index < level.triggers.size(); ++index) {
        const Trigger::Kind kind = level.triggers[index].kind;
        if (!flood.reaches_trigger(index) && (kind == Trigger::Kind::teleport || kind == Trigger::Kind::finish)) {
            warn_of_waiting(draft, *draft.trigger_entities[index],
                            kind == Trigger::Kind::finish ? "finish is never reached" : "teleport never works");
        }
    }
}

} // namespace kheper
