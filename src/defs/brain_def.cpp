#include "defs/brain_def.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

void declare(Fields& f, Action& action) {
    f.choice("do", action.kind, "The action that the body takes. The page on brains lists the actions.",
             Need::required);
    f.number("distance", action.distance, ranges::distance,
             "The distance that a moving action keeps or reaches, or that `face_vantage` looks within.");
    f.number("effort", action.effort, ranges::share,
             "The share of the body's speed that a moving action uses, or of `turn_speed` that an aiming action uses.");
    f.duration("time", action.time,
               "How far ahead `mark_foe`, `lead_foe` and `intercept` foresee the foe's course. For `mark_foe`, give "
               "the time until the attack.");
    f.number("speed", action.speed, ranges::speed,
             "The speed at which `mark_foe` expects the body itself to reach the mark, as in a charge. With 0 it "
             "allows for the weapon's shot.");
    f.number("lead", action.lead, ranges::share,
             "The chance that `mark_foe` marks where the foe will be, and not where it is. The difficulty's `cunning` "
             "multiplies this.");
    f.choice("weapon", action.weapon,
             "The weapon whose shot `lead_foe` or `mark_foe` allows for, or the place in the kit that `equip` fills.");
    f.list("from", action.choices, "The weapons that `equip` picks one of, at random.",
           [&](WeaponId& weapon) { declare(f, weapon); });
    f.require(action.kind != Action::Kind::equip || !action.choices.empty(), "from", "is needed to equip");
    const bool fills_gun = action.weapon == WeaponSlot::gun;
    const auto fits = [&](const WeaponId& weapon) { return (weapon.rack == WeaponId::Rack::gun) == fills_gun; };
    f.require(std::ranges::all_of(action.choices, fits), "from",
              "must list guns if 'weapon' is \"gun\", and no guns otherwise");
    f.text("name", action.signal,
           "The name that `signal` sends, to every brain and to every entity with that `targetname`.");
    f.require(action.kind != Action::Kind::signal || !action.signal.empty(), "name", "is needed to signal");
}

/// A transition's `and` shares the figures of its `when`, so either may need them.
void require_figures(Fields& f, const Condition& figures, Condition::Kind kind) {
    using enum Condition::Kind;
    const bool needs_share = kind == health_below || kind == chance || kind == cunning || kind == ally_hurt;
    const std::string cause = fmt::format("is needed for '{}'", name_of(kind));
    f.require(!needs_share || figures.share > 0, "share", cause);
    f.require((kind != allies_below && kind != mounts_below) || figures.count > 0, "count", cause);
    f.require(kind != signalled || !figures.signal.empty(), "name", cause);
}

/// Numbers the signals and the transitions that are taken once, since a mind keeps one bit for each.
struct BitCounts {
    static constexpr int most = 64;

    std::vector<std::string> signals;
    int once = 0;
};

void declare(Fields& f, Condition& condition, BitCounts& bits) {
    f.choice("when", condition.kind, "The condition that must hold. The page on brains lists the conditions.");
    f.flag("not", condition.is_negated, "Whether the condition in `when` must be false instead.");
    f.number("distance", condition.distance, ranges::distance,
             "The distance that the condition tests. For `level_with_foe`, `allies_below` and `ally_hurt`, 0 is any "
             "distance.");
    f.number("share", condition.share, ranges::share,
             "The share of full health for `health_below` and `ally_hurt`, or the odds for `chance` and `cunning`.");
    f.count("count", condition.count, {0, 4096, ""},
            "The number of bodies that `allies_below` and `mounts_below` test.");
    f.text("name", condition.signal, "The name of the signal that `signalled` waits for.");
    require_figures(f, condition, condition.kind);
    if (!condition.signal.empty()) {
        condition.signal_index =
            static_cast<int>(std::ranges::find(bits.signals, condition.signal) - bits.signals.begin());
        if (condition.signal_index == std::ssize(bits.signals)) {
            bits.signals.push_back(condition.signal);
        }
        f.require(condition.signal_index < BitCounts::most, "name", "is one too many: a brain can wait for 64 signals");
    }
}

void declare(Fields& f, Transition& transition, Fields::Names states, BitCounts& bits) {
    declare(f, transition.when, bits);
    f.choice("and", transition.also,
             "A second condition that must hold, with the same `distance`, `share`, `count` and `name`.");
    require_figures(f, transition.when, transition.also);
    f.list("all", transition.all, "Any number of further conditions that must all hold, each with its own figures.",
           [&](Condition& condition) { declare(f, condition, bits); });
    f.duration("after", transition.after,
               "The least time that the brain must spend in the state before taking this transition.");
    f.flag("once", transition.is_once,
           "Whether the brain takes this transition only once in its life, as for a boss's next phase.");
    transition.once_index = transition.is_once ? bits.once++ : 0;
    f.require(transition.once_index < BitCounts::most, "once", "is one too many: a brain can have 64 of these");
    f.pick("to", transition.to, states, Need::required, "The state that this transition leads to.");
}

void declare(Fields& f, BrainState& state, Fields::Names states, BitCounts& bits) {
    const auto declare_action = [&](Action& action) { declare(f, action); };
    f.choice("stance", state.stance, "The body's pose in this state. `winding_up` warns the player of an attack.");
    f.choice("beat", state.beat,
             "Whether the brain looks for its foe every `fast_beat` or every `slow_beat` in this state.");
    f.list("enter", state.enter, "The actions done once, when the state begins.", declare_action);
    f.list("update", state.update, "The actions done on every tick while the brain is in the state.", declare_action);
    f.list("exit", state.exit, "The actions done once, when the state ends.", declare_action);
    f.list("transitions", state.transitions,
           "The ways out of the state. The brain takes the first transition whose conditions hold.",
           [&](Transition& transition) { declare(f, transition, states, bits); });
    state.keeps_mark = std::ranges::any_of(state.update, [](const Action& action) {
        return action.kind == Action::Kind::face_mark || action.kind == Action::Kind::go_to_mark;
    });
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
    std::vector<int> ahead{brain.start};
    std::ranges::transform(brain.transitions, std::back_inserter(ahead), &Transition::to);
    while (!ahead.empty()) {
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
    fields.number(
        "turn_cost", brain.turn_cost, {0, 16, ""},
        "How many of the director's turns the brain needs to wind up for an attack. With 0 it never waits for a turn.");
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
    BitCounts bits;
    fields.named("states", brain.state_names, brain.states,
                 "The brain's states, each under a name of your choice. The brain is in one state at a time.",
                 [&](BrainState& state) { declare(fields, state, brain.state_names, bits); });
    fields.list("transitions", brain.transitions,
                "Transitions from any other state. The brain tries these before the state's own.",
                [&](Transition& transition) { declare(fields, transition, brain.state_names, bits); });
    brain.signals = std::move(bits.signals);
    fields.pick("start", brain.start, brain.state_names, Need::required, "The state that the brain starts in.");
}

} // namespace kheper
