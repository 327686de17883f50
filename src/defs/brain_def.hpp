// A brain is a state machine, built from named conditions and actions, whose only output is a Command.
#pragma once

#include "defs/fields.hpp"

#include <cstdint>

namespace kheper {

struct Action {
    enum class Kind : std::uint8_t {
        face_foe,
        approach,
        keep_distance,
        strafe,
        look_around,
        fire,
        melee,
        ability,
        ability2,
        reload
    };

    Kind kind = Kind::face_foe;
    double distance = 0;
    double effort = 1;
};

struct Transition {
    enum class Condition : std::uint8_t { always, sees_foe, lost_foe, alarmed, foe_within, foe_beyond, gun_empty };

    Condition when = Condition::always;
    double distance = 0;
    Ticks after = 0;
    int to = 0;
};

struct BrainState {
    enum class Stance : std::uint8_t { at_ease, ready, winding_up };

    Stance stance = Stance::ready;
    std::vector<Action> actions;
    std::vector<Transition> transitions;
};

struct BrainDef {
    static constexpr std::string_view folder = "brains";

    std::string name;

    struct Senses {
        double radius = 0;
        double cone = 0;
        Ticks beat = 0;
    } senses;

    double turn_speed = 0;
    std::vector<std::string> state_names;
    std::vector<BrainState> states;
    int start = 0;
};

void declare(Fields& fields, BrainDef& brain);

} // namespace kheper
