#pragma once

// The parts of the rules that shape a fight. Each does nothing while its fields have their initial values.

#include "defs/fields.hpp"

namespace kheper {

struct SurgeRules {
    Ticks duration = 0;
    double fire_rate = 1;
    double damage = 1;
};

struct HuskRules {
    DefId<ForceDef> force;
    double harmless_speed = 0;
    double rebound = 0;
};

struct StaggerRules {
    Ticks duration = 0;
    Ticks steady = 0;
    Ticks settle = 0;
    double recovery = 0;
    Ticks ward_stagger = 0;
    Ticks ward_down = 0;
};

struct ParryRules {
    int stamina = 0;
    double power = 1;
    Ticks whiff = 0;
};

struct DirectorRules {
    Ticks hold = 0;
    Ticks spacing = 0;
    double unseen_priority = 1;
    double crossfire = 1;
};

struct StyleRules {
    struct Rank {
        std::string title;
        double from = 0;
        double multiplier = 1;
        double per_kill = 0;
    };

    double most = 0;
    Curve drain;
    double hurt_loss = 0;
    int least_kills = 1;
    std::vector<Rank> ranks; ///< Lowest first.
};

void declare(Fields& fields, SurgeRules& surge);
void declare(Fields& fields, HuskRules& husk);
void declare(Fields& fields, StaggerRules& stagger);
void declare(Fields& fields, ParryRules& parry);
void declare(Fields& fields, DirectorRules& director);
void declare(Fields& fields, StyleRules& style);

} // namespace kheper
