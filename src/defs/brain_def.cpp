#include "defs/brain_def.hpp"

namespace kheper {
namespace {

void declare(Fields& f, Action& action) {
    f.choice("do", action.kind, "face_foe approach keep_distance strafe look_around fire melee ability ability2 reload",
             "The action. Those about the foe use the place where it was last seen or heard.", Need::required);
    f.number("distance", action.distance, ranges::distance, "Where `approach` stops and `keep_distance` backs to.");
    f.number("effort", action.effort, ranges::share, "Share of the body's speed or of `turn_speed` to use.");
}

void declare(Fields& f, Transition& transition, Fields::Names states) {
    f.choice("when", transition.when, "always sees_foe lost_foe alarmed foe_within foe_beyond gun_empty",
             "The condition. Gunfire and pain make a body `alarmed`.");
    f.number("distance", transition.distance, ranges::distance, "For `foe_within` and `foe_beyond`.");
    f.duration("after", transition.after, "Time in the state before this can be taken.");
    f.pick("to", transition.to, states, Need::required, "The next state.");
}

void declare(Fields& f, BrainState& state, Fields::Names states) {
    f.choice("stance", state.stance, "at_ease ready winding_up", "The pose; `winding_up` warns of an attack.");
    f.list("actions", state.actions, "Done on every tick in the state.", [&](Action& action) { declare(f, action); });
    f.list("transitions", state.transitions, "The first that holds is taken.",
           [&](Transition& transition) { declare(f, transition, states); });
}

} // namespace

void declare(Fields& fields, BrainDef& brain) {
    fields.number("turn_speed", brain.turn_speed, {1, 3600, "degrees/s"}, "How fast its aim moves.");
    fields.group("senses", "It sees a foe within the radius and cone, on a clear line.", [&] {
        fields.number("radius", brain.senses.radius, ranges::distance, "How far it sees.");
        fields.number("cone", brain.senses.cone, {0, 360, "degrees"}, "Whole width of its view while `at_ease`.");
        fields.duration("beat", brain.senses.beat, "Time between looks, and so how stale its aim can be.");
    });
    fields.named("states", brain.state_names, brain.states, "One table for each state.",
                 [&](BrainState& state) { declare(fields, state, brain.state_names); });
    fields.pick("start", brain.start, brain.state_names, Need::required, "The first state.");
}

} // namespace kheper
