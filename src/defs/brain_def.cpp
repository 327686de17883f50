#include "defs/brain_def.hpp"

namespace kheper {
namespace {

void declare(Fields& f, Action& action) {
    f.choice("do", action.kind, "[The action](mods.md#brains).", Need::required);
    f.number("distance", action.distance, ranges::distance, "For those actions that have one.");
    f.number("effort", action.effort, ranges::share, "Share of the body's speed or of `turn_speed` to use.");
}

void declare(Fields& f, Transition& transition, Fields::Names states) {
    f.choice("when", transition.when, "[The condition](mods.md#brains).");
    f.choice("and", transition.also, "A second one that must hold too.");
    f.number("distance", transition.distance, ranges::distance, "For `foe_within` and `foe_beyond`.");
    f.duration("after", transition.after, "Time in the state before this can be taken.");
    f.pick("to", transition.to, states, Need::required, "The next state.");
}

void declare(Fields& f, BrainState& state, Fields::Names states) {
    const auto declare_action = [&](Action& action) { declare(f, action); };
    f.choice("stance", state.stance, "The pose; `winding_up` warns of an attack.");
    f.choice("beat", state.beat, "How often it looks about in this state.");
    f.list("enter", state.enter, "Done on the tick that the state begins.", declare_action);
    f.list("update", state.update, "Done on every tick in the state.", declare_action);
    f.list("exit", state.exit, "Done on the tick that it ends.", declare_action);
    f.list("transitions", state.transitions, "The first that holds is taken.",
           [&](Transition& transition) { declare(f, transition, states); });
}

} // namespace

std::vector<std::string> unreached_states(const BrainDef& brain) {
    std::vector<std::string> unreached = brain.state_names;
    for (std::vector<int> ahead{brain.start}; !ahead.empty();) {
        const int state = ahead.back();
        ahead.pop_back();
        if (std::erase(unreached, brain.state_names[state]) > 0) {
            std::ranges::transform(brain.states[state].transitions, std::back_inserter(ahead), &Transition::to);
        }
    }
    return unreached;
}

void declare(Fields& fields, BrainDef& brain) {
    fields.duration("fast_beat", brain.fast_beat,
                    "Time between looks in a fast state, and so how stale its aim can be.");
    fields.duration("slow_beat", brain.slow_beat, "Time between looks in a slow state.");
    fields.number("turn_speed", brain.turn_speed, {1, 3600, "degrees/s"}, "How fast its aim moves.");
    fields.number("elbow_room", brain.elbow_room, {0, 256, "units"},
                  "The gap that it likes between itself and others.");
    fields.flag("leaps", brain.leaps, "Whether its routes jump up ledges and over gaps, as far as its body can.");
    fields.group("senses", "It sees a foe within the radius and cone, on a clear line.", [&] {
        fields.number("radius", brain.senses.radius, ranges::distance, "How far it sees.");
        fields.number("cone", brain.senses.cone, {0, 360, "degrees"}, "Whole width of its view.");
        fields.number("hearing", brain.senses.hearing, ranges::share,
                      "Share of a weapon's `noise` within which it hears.");
    });
    fields.named("states", brain.state_names, brain.states, "One table for each state.",
                 [&](BrainState& state) { declare(fields, state, brain.state_names); });
    fields.pick("start", brain.start, brain.state_names, Need::required, "The first state.");
}

} // namespace kheper
