// A brain is a state machine, built from named conditions and actions, whose only output is a Command.
#pragma once

#include "core/enum_names.hpp"
#include "defs/fields.hpp"
#include "defs/weapon_def.hpp"

#include <cstdint>

namespace kheper {

struct Action {
    NESTED_NAMED_ENUM(Kind, face_foe, lead_foe, face_vantage, look_around, approach, charge, keep_distance, strafe,
                      climb, patrol, wander, fire, melee, ability, ability2, reload, jump, dash, face_host, hack,
                      mark_foe, face_mark, go_to_mark, intercept, surround, follow_ally, run_wall, slide, equip, signal)

    Kind kind = Kind::face_foe;
    double distance = 0;
    double effort = 1;
    Ticks time = 0;
    double speed = 0;
    double lead = 1;
    WeaponSlot weapon = WeaponSlot::gun;
    std::vector<WeaponId> choices;
    std::string signal;
};

struct Condition {
    NESTED_NAMED_ENUM(Kind, always, sees_foe, lost_foe, alarmed, foe_within, foe_beyond, facing_foe, level_with_foe,
                      arrived, no_route, has_round, gun_empty, gun_ready, ability_ready, ability2_ready, hack_ready,
                      health_below, chance, cunning, signalled, allies_below, ally_hurt, mounts_below, foe_in_air,
                      foe_above, aimed_at, in_air, on_wall)

    Kind kind = Kind::always;
    bool is_negated = false;
    double distance = 0;
    double share = 0;
    int count = 0;
    std::string signal;
    int signal_index = 0; ///< Derived: in BrainDef::signals.
};

struct Transition {
    Condition when;
    Condition::Kind also = Condition::Kind::always; ///< With the figures of `when`.
    std::vector<Condition> all;
    Ticks after = 0;
    bool is_once = false;
    int once_index = 0; ///< Derived: among those of the brain that are taken only once.
    int to = 0;
};

struct BrainState {
    NESTED_NAMED_ENUM(Stance, at_ease, ready, winding_up)
    NESTED_NAMED_ENUM(Beat, fast, slow)

    Stance stance = Stance::ready;
    Beat beat = Beat::fast;
    std::vector<Action> enter;
    std::vector<Action> update;
    std::vector<Action> exit;
    std::vector<Transition> transitions;
    bool keeps_mark = false; ///< Derived: one of its actions uses the mark.
};

struct BrainDef {
    static constexpr std::string_view folder = "brains";

    std::string name;

    struct Senses {
        double radius = 0;
        double cone = 0;
        double hearing = 1;
    } senses;

    Ticks fast_beat = 0;
    Ticks slow_beat = 0;
    double turn_speed = 0;
    double elbow_room = 0;
    bool leaps = false;
    double turn_cost = 1;
    std::vector<std::string> state_names;
    std::vector<BrainState> states;
    std::vector<Transition> transitions; ///< From any state.
    int start = 0;
    std::vector<std::string> signals; ///< Derived: the names that it listens for.

    /// By its number in an event: the brain's own come first, and then those of the state.
    [[nodiscard]] const Transition& transition_of(int state, int number) const {
        return number < std::ssize(transitions) ? transitions[number]
                                                : states[state].transitions[number - transitions.size()];
    }
};

void declare(Fields& fields, BrainDef& brain);

/// Whether any of its states has the action `hack`.
bool can_hack(const BrainDef& brain);

/// The names of those that no chain of transitions leads to from its start.
std::vector<std::string> unreached_states(const BrainDef& brain);

} // namespace kheper
