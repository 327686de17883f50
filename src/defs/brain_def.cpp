#include "defs/brain_def.hpp"

namespace kheper {
namespace {

void declare(Fields& f, Action& action) {
    f.choice("do", action.kind, "The action that the body takes. The page on mods lists the actions.", Need::required);
    f.number("distance", action.distance, ranges::distance,
             "The distance used by `approach`, `keep_distance`, `climb`, `wander` and `face_vantage`.");
    f.number("effort", action.effort, ranges::share,
             "The share of the body's speed that a moving action uses, or of `turn_speed` that an aiming action uses.");
}

void declare(Fields& f, Transition& transition, Fields::Names states) {
    f.choice("when", transition.when,
             "The condition that must hold for this transition to be taken. The page on mods lists the conditions.");
    f.choice("and", transition.also, "A second condition that must hold as well as `when`.");
    f.number("distance", transition.distance, ranges::distance,
             "The distance that `foe_within`, `foe_beyond` and `level_with_foe` test. For `level_with_foe`, 0 is any "
             "distance.");
    f.duration("after", transition.after,
               "The least time that the brain must spend in the state before taking this transition.");
    f.pick("to", transition.to, states, Need::required, "The state that this transition leads to.");
}

void declare(Fields& f, BrainState& state, Fields::Names states) {
    const auto declare_action = [&](Action& action) { declare(f, action); };
    f.choice("stance", state.stance, "The body's pose in this state. `winding_up` warns the player of an attack.");
    f.choice("beat", state.beat,
             "Whether the brain looks for its foe every `fast_beat` or every `slow_beat` in this state.");
    f.list("enter", state.enter, "The actions done once, when the state begins.", declare_action);
    f.list("update", state.update, "The actions done on every tick while the brain is in the state.", declare_action);
    f.list("exit", state.exit, "The actions done once, when the state ends.", declare_action);
    f.list("transitions", state.transitions,
           "The ways out of the state. The brain takes the first transition whose conditions hold.",
           [&](Transition& transition) { declare(f, transition, states); });
}

} // namespace

bool can_hack(const BrainDef& brain) {
    return std::ranges::any_of(brain.states, [](const BrainState& state) {
        return std::ranges::any_of(std::array{&state.enter, &state.update, &state.exit},
                                   [](const std::vector<Action>* actions) {
                                       return std::ranges::count(*actions, Action::Kind::hack, &Action::kind) > 0;
                                   });
    });
}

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
    fields.duration(
        "fast_beat", brain.fast_beat,
        "The time between looks for the foe in a state whose `beat` is `fast`. A longer time makes the aim lag more.");
    fields.duration("slow_beat", brain.slow_beat,
                    "The time between looks for the foe in a state whose `beat` is `slow`.");
    fields.number("turn_speed", brain.turn_speed, {1, 3600, "degrees/s"},
                  "How fast the brain can turn the body's aim.");
    fields.number("elbow_room", brain.elbow_room, {0, 256, "units"},
                  "The gap that the body tries to keep from its allies while it moves.");
    fields.flag("leaps", brain.leaps,
                "Whether the brain's paths may include jumps up ledges and over gaps, as far as the body can jump.");
    fields.group(
        "senses", "How the brain notices a foe. It sees a foe that is within `radius` and `cone` and not behind cover.",
        [&] {
            fields.number("radius", brain.senses.radius, ranges::distance, "How far the brain can see.");
            fields.number("cone", brain.senses.cone, {0, 360, "degrees"},
                          "The full width of the brain's field of view.");
            fields.number(
                "hearing", brain.senses.hearing, ranges::share,
                "How far off the brain hears a weapon, as a share of that weapon's `noise`. With 0 the brain is deaf.");
        });
    fields.named("states", brain.state_names, brain.states,
                 "The brain's states, each under a name of your choice. The brain is in one state at a time.",
                 [&](BrainState& state) { declare(fields, state, brain.state_names); });
    fields.pick("start", brain.start, brain.state_names, Need::required, "The state that the brain starts in.");
}

} // namespace kheper
