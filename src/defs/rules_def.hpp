#pragma once

#include "defs/combat_rules.hpp"
#include "defs/fields.hpp"

namespace kheper {

inline constexpr std::string_view usual_difficulty = "normal";

/// What holds for every body and level.
struct RulesDef {
    static constexpr std::string_view folder = "rules";

    std::string name;
    double top_speed = 0;
    double fall_out_depth = 0;
    Ticks swap_time = 0;
    double recoil_recovery = 0;
    Ticks chain_delay = 0;
    DefId<BodyDef> spirit;
    DefId<BodyDef> frieze_body;
    DefId<ModelDef> rubble;
    DefId<SkyDef> sky;
    std::vector<DefId<VisualDef>> visuals; ///< By Occasion.

    struct Hack {
        double range = 0;
        double cone = 0;
        double cling_cone = 0;
        Ticks cling = 0;
        Ticks flight = 0;
        Ticks cooldown = 0;
        Ticks strain = 0;
        Ticks most_strain = 0;
        Ticks strain_lasts = 0;
        Ticks reel = 0;
        Ticks resist = 0;
        Ticks step_out = 0;
    } hack;

    SurgeRules surge;
    HuskRules husk;
    StaggerRules stagger;
    ParryRules parry;
    DirectorRules director;
    StyleRules style;

    struct Death {
        double least_health = 0;
        Ticks grace = 0;
        Ticks step_back = ticks_per_second;
        double pit_depth = 192;
        double pit_length = 1024;
    } death;

    struct Hazards {
        double lava = 0;
        double slime = 0;
        Ticks liquid_interval = 0;
        Ticks trigger_interval = 0;
        Ticks quick_interval = to_ticks(0.1);
        Ticks knockback = 0;
        double knockback_hop = 0;
        Ticks knockback_rest = 0;
    } hazards;

    struct Difficulty {
        double harm = 1;
        double reaction = 1;
        double turns = 0;
        double cunning = 1;
    };
    std::vector<std::string> difficulty_names;
    std::vector<Difficulty> difficulties;

    struct Monster {
        std::vector<std::string> classes;
        DefId<BodyDef> body;
    };
    std::vector<Monster> monsters;
    DefId<BodyDef> unknown_monster;

    struct Materials {
        DefId<MaterialDef> unknown;
        DefId<MaterialDef> window;
        DefId<MaterialDef> warded_window;
        DefId<MaterialDef> fence;
        DefId<MaterialDef> water;
        DefId<MaterialDef> slime;
        DefId<MaterialDef> lava;
        DefId<MaterialDef> hazard;
        DefId<MaterialDef> bumper;
        DefId<MaterialDef> marker;
    } materials;
};

void declare(Fields& fields, RulesDef& rules);

} // namespace kheper
