// A brain is a state machine, built from named conditions and actions, whose only output is a Command.
#pragma once

#include "core/enum_names.hpp"
#include "defs/fields.hpp"

#include <cstdint>

namespace kheper {

struct Action {
    NESTED_NAMED_ENUM(Kind, face_foe, lead_foe, face_vantage, look_around, approach, charge, keep_distance, strafe,
                      climb, patrol, wander, fire, melee, ability, ability2, reload, jump, dash, face_host, hack)

    Kind kind = Kind::face_foe;
    double distance = 0;
    double effort = 1;
};

struct Transition {
    NESTED_NAMED_ENUM(Condition, always, sees_foe, lost_foe, alarmed, foe_within, foe_beyond, facing_foe,
                      level_with_foe, arrived, no_route, has_round, gun_empty, gun_ready, ability_ready, ability2_ready,
                      hack_ready)

    Condition when = Condition::always;
    Condition also = Condition::always;
    double distance = 0;
    Ticks after = 0;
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
    std::vector<std::string> state_names;
    std::vector<BrainState> states;
    int start = 0;
};

void declare(Fields& fields, BrainDef& brain);

/// Whether any of its states has the action `hack`.
bool can_hack(const BrainDef& brain);

/// The names of those that no chain of transitions leads to from its start.
std::vector<std::string> unreached_states(const BrainDef& brain);

} // namespace kheper
