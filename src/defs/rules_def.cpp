#include "defs/rules_def.hpp"

#include "defs/body_def.hpp"
#include "defs/material_def.hpp"
#include "defs/model_def.hpp"

namespace kheper {
namespace {

void declare(Fields& f, RulesDef::Hack& hack) {
    f.number("range", hack.range, ranges::distance, "How far off a body can be marked.");
    f.number("cone", hack.cone, {0, 90, "degrees"}, "How far from the aim it can be.");
    f.number("cling_cone", hack.cling_cone, {0, 90, "degrees"}, "How far the aim can stray while the mark clings.");
    f.duration("cling", hack.cling, "How long the mark clings.");
    f.duration("flight", hack.flight, "Time from the press to the new body.");
    f.duration("cooldown", hack.cooldown, "Time from arriving to the next hack.");
    f.duration("reel", hack.reel, "How long the body left behind is helpless.");
    f.duration("resist", hack.resist, "How long it cannot be taken again.");
    f.duration("step_out", hack.step_out, "How long `hack` is held, with no target, to step out.");
}

void declare(Fields& f, RulesDef::Hazards& hazards) {
    f.number("lava", hazards.lava, ranges::damage, "Harm from lava, each time.");
    f.number("slime", hazards.slime, ranges::damage, "Harm from slime, each time.");
    f.duration("liquid_interval", hazards.liquid_interval, "Time between those harms.");
    f.duration("trigger_interval", hazards.trigger_interval, "Time between harms from a `trigger_hurt` or a door.");
    f.duration("quick_interval", hazards.quick_interval,
               "Time between harms from a `trigger_hurt` in a Quake 2 or Quake 3 map.");
    f.duration("knockback", hazards.knockback, "How long a `func_hazard` takes control away.");
    f.number("knockback_hop", hazards.knockback_hop, ranges::speed, "The upward speed that it gives.");
    f.duration("knockback_rest", hazards.knockback_rest, "Time to get clear after that, before it can strike again.");
}

void declare(Fields& f, RulesDef::Materials& materials) {
    f.link("unknown", materials.unknown, Need::required, "For a texture that no material stands for.");
    f.link("window", materials.window, Need::required, "For a `func_window`.");
    f.link("warded_window", materials.warded_window, Need::required, "For a warded one.");
    f.link("fence", materials.fence, Need::required, "For a texture that starts with `{`.");
    f.link("water", materials.water, Need::required, "For water.");
    f.link("slime", materials.slime, Need::required, "For slime.");
    f.link("lava", materials.lava, Need::required, "For lava.");
    f.link("hazard", materials.hazard, Need::required, "For a `func_hazard`.");
    f.link("bumper", materials.bumper, Need::required, "For a `func_bumper`.");
    f.link("marker", materials.marker, Need::optional,
           "For the rings that stand for another game's items and teleporters.");
}

void declare_difficulties(Fields& f, RulesDef& rules) {
    f.named("difficulties", rules.difficulty_names, rules.difficulties, "One table for each difficulty.",
            [&](RulesDef::Difficulty& difficulty) {
                f.number("harm", difficulty.harm, {0, 10, ""}, "Factor on the harm that enemies do to the player.");
                f.number("reaction", difficulty.reaction, {0.1, 10, ""},
                         "Factor on the time that enemies take to begin an attack, and to wind up for it.");
            });
    f.require(std::ranges::count(rules.difficulty_names, usual_difficulty) == 1, "difficulties", "needs a 'normal'");
}

void declare_stand_ins(Fields& f, RulesDef& rules) {
    f.link("unknown_monster", rules.unknown_monster, Need::optional, "Stands in for a `monster_…` that is not listed.");
    f.list("monsters", rules.monsters, "Which body stands in for other games' monsters.",
           [&](RulesDef::Monster& monster) {
               f.words("classes", monster.classes, "Their classnames, without `monster_`.");
               f.link("body", monster.body, Need::optional, "Ours; with none they are left out.");
           });
    f.group("materials", "What stands in for other games' textures.", [&] { declare(f, rules.materials); });
}

} // namespace

void declare(Fields& fields, RulesDef& rules) {
    fields.number("top_speed", rules.top_speed, {1, 10000, "units/s"}, "No body goes faster.");
    fields.number("fall_out_depth", rules.fall_out_depth, ranges::distance, "A body this far below the level dies.");
    fields.duration("swap_time", rules.swap_time, "Time to bring the other gun to hand.");
    fields.number("recoil_recovery", rules.recoil_recovery, {0, 120, "per second"}, "How fast a lifted aim settles.");
    fields.duration("chain_delay", rules.chain_delay, "Time from a blast to those of the explosives that it reaches.");
    fields.link("spirit", rules.spirit, Need::required, "The body that the player starts in and steps out into.");

    fields.group("hack", "Taking a body.", [&] { declare(fields, rules.hack); });
    fields.group("death", "Returning to a checkpoint.", [&] {
        fields.number("least_health", rules.death.least_health, ranges::share, "The least share of health.");
        fields.duration("grace", rules.death.grace, "How long nothing can hurt.");
        fields.duration("step_back", rules.death.step_back,
                        "How long `retry` is held to go back to the checkpoint before.");
        fields.number("pit_depth", rules.death.pit_depth, ranges::distance,
                      "A fall of more than this through a checkpoint may be into a pit, so the checkpoint waits.");
        fields.number("pit_length", rules.death.pit_length, ranges::distance,
                      "How far the player must then go for it to be saved down there.");
    });
    fields.group("hazards", "Harm from the level.", [&] { declare(fields, rules.hazards); });
    fields.outside_play([&] {
        fields.link("rubble", rules.rubble, Need::optional,
                    "What a blast throws up from the level: a chip for each bone.");
        fields.link("sky", rules.sky, Need::required, "For a level that names none.");
        // A level or a world holds what it took from these.
        fields.link("frieze_body", rules.frieze_body, Need::required, "The body that the player starts a frieze in.");
        declare_difficulties(fields, rules);
        declare_stand_ins(fields, rules);
    });
}

} // namespace kheper
