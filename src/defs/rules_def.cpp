#include "defs/rules_def.hpp"

#include "defs/body_def.hpp"
#include "defs/material_def.hpp"
#include "defs/model_def.hpp"
#include "defs/occasion.hpp"
#include "defs/visual_def.hpp"

namespace kheper {
namespace {

void declare(Fields& f, RulesDef::Hack& hack) {
    f.number("range", hack.range, ranges::distance, "The greatest distance at which a body can be marked for a hack.");
    f.number("cone", hack.cone, {0, 90, "degrees"},
             "The greatest angle from the aim at which a body can be marked for a hack.");
    f.number("cling_cone", hack.cling_cone, {0, 90, "degrees"},
             "How far the aim can stray from a marked body while the mark lingers for the `cling` time.");
    f.duration("cling", hack.cling,
               "How long a body stays marked after it leaves `cone`, provided that it is within `cling_cone`.");
    f.duration("flight", hack.flight, "The time from pressing `hack` to arriving in the new body.");
    f.duration("cooldown", hack.cooldown, "The time after arriving in a body before the player can hack again.");
    f.duration("strain", hack.strain,
               "The time added to `cooldown` for each earlier hack since the player's last kill.");
    f.duration("most_strain", hack.most_strain, "The most time that `strain` can add to one cooldown.");
    f.duration("strain_lasts", hack.strain_lasts, "The time with no hack after which all strain is gone.");
    f.duration("reel", hack.reel, "How long the body that the player leaves is helpless.");
    f.duration("resist", hack.resist, "How long the body that the player leaves cannot be hacked again.");
    f.duration("step_out", hack.step_out,
               "How long the player must hold `hack`, with no body marked, to step out of the present body.");
}

void declare(Fields& f, RulesDef::Hazards& hazards) {
    f.number("lava", hazards.lava, ranges::damage, "The damage that lava does to a body every `liquid_interval`.");
    f.number("slime", hazards.slime, ranges::damage, "The damage that slime does to a body every `liquid_interval`.");
    f.duration("liquid_interval", hazards.liquid_interval, "The time between doses of damage from lava or slime.");
    f.duration(
        "trigger_interval", hazards.trigger_interval,
        "The time between doses of damage from a `trigger_hurt`, or from a door, lift or train that is blocked.");
    f.duration("quick_interval", hazards.quick_interval,
               "The time between doses of damage from a `trigger_hurt` in a Quake 2 or Quake 3 map.");
    f.duration("knockback", hazards.knockback,
               "How long a body is thrown back, out of control, after touching a `func_hazard`.");
    f.number("knockback_hop", hazards.knockback_hop, ranges::speed,
             "The upward speed that a `func_hazard` gives to a body that touches it.");
    f.duration("knockback_rest", hazards.knockback_rest,
               "The time after a knockback ends before a `func_hazard` can throw the same body again.");
}

void declare(Fields& f, RulesDef::Materials& materials) {
    f.link("unknown", materials.unknown, Need::required,
           "The material for an unknown texture that matches no material's `stands_for`.");
    f.link("window", materials.window, Need::required, "The material of a `func_window`.");
    f.link("warded_window", materials.warded_window, Need::required,
           "The material of a `func_window` that is `warded`, and so stops the hack.");
    f.link("fence", materials.fence, Need::required,
           "The material for a see-through fence texture, whose name starts with `{`.");
    f.link("water", materials.water, Need::required, "The material of water.");
    f.link("slime", materials.slime, Need::required, "The material of slime.");
    f.link("lava", materials.lava, Need::required, "The material of lava.");
    f.link("hazard", materials.hazard, Need::required, "The material of a `func_hazard`.");
    f.link("bumper", materials.bumper, Need::required, "The material of a `func_bumper`.");
    f.link("marker", materials.marker, Need::optional,
           "The material of the rings drawn for another game's items and teleporters. With none, `bumper` is used.");
}

void declare_difficulties(Fields& f, RulesDef& rules) {
    f.named("difficulties", rules.difficulty_names, rules.difficulties,
            "The difficulties that the player can choose, each under its name. One must be called `normal`.",
            [&](RulesDef::Difficulty& difficulty) {
                f.number("harm", difficulty.harm, {0, 10, ""},
                         "The multiplier on the damage that enemies do to the player.");
                f.number("reaction", difficulty.reaction, {0.1, 10, ""},
                         "The multiplier on the time that enemies take to begin an attack and to wind up for it. "
                         "Higher is easier.");
                f.number("turns", difficulty.turns, {0, 4096, ""},
                         "How many enemies the director lets attack each player at once. With 0 there is no limit.");
                f.number("cunning", difficulty.cunning, {0, 10, ""},
                         "The multiplier on the chance that an enemy leads a shot or meets the condition `cunning`.");
            });
    f.require(std::ranges::count(rules.difficulty_names, usual_difficulty) == 1, "difficulties", "needs a 'normal'");
}

void declare_stand_ins(Fields& f, RulesDef& rules) {
    f.link(
        "unknown_monster", rules.unknown_monster, Need::optional,
        "The body that replaces a `monster_…` entity not listed in `monsters`. With none, such entities are left out.");
    f.list("monsters", rules.monsters, "Which bodies replace the monsters in other games' maps.",
           [&](RulesDef::Monster& monster) {
               f.words("classes", monster.classes,
                       "The classnames of the monsters to replace, without the `monster_` prefix.");
               f.link("body", monster.body, Need::optional,
                      "The body that replaces these monsters. With none, they are left out.");
           });
    f.group("materials", "The materials used for liquids, special brushes and other games' textures.",
            [&] { declare(f, rules.materials); });
}

void declare_visuals(Fields& f, std::vector<DefId<VisualDef>>& visuals) {
    visuals.resize(occasion_texts.size());
    f.group("visuals", "The visual for each occasion. For any that is `none`, the visual with the key's name is used.",
            [&] {
                for (std::size_t index = 0; index < visuals.size(); ++index) {
                    f.link(occasion_texts[index].name, visuals[index], Need::optional, occasion_texts[index].help);
                }
            });
}

} // namespace

void declare(Fields& fields, RulesDef& rules) {
    fields.number("top_speed", rules.top_speed, {1, 10000, "units/s"}, "The speed limit for every body and prop.");
    fields.number("fall_out_depth", rules.fall_out_depth, ranges::distance,
                  "How far below the level's lowest point a body dies or a prop breaks.");
    fields.duration("swap_time", rules.swap_time, "The time after swapping guns before the new gun can fire.");
    fields.number("recoil_recovery", rules.recoil_recovery, {0, 120, "per second"},
                  "How fast the aim settles after recoil lifts it. With 0 the aim never settles.");
    fields.duration("chain_delay", rules.chain_delay,
                    "The time from a blast to the explosion of any explosive projectile that it sets off.");
    fields.link("spirit", rules.spirit, Need::required,
                "The body that the player steps out into. The player also starts in it, unless the mode or the level "
                "names another.");

    fields.group("hack", "The rules for the hack, by which the player takes over another body.",
                 [&] { declare(fields, rules.hack); });
    fields.group("surge", "The surge of a body that no player has had before, when it is hacked.",
                 [&] { declare(fields, rules.surge); });
    fields.group("husk", "How the body that the player leaves is thrown. Each body has its own `husk` table too.",
                 [&] { declare(fields, rules.husk); });
    fields.group("stagger", "How hits stagger an enemy, and break its ward.", [&] { declare(fields, rules.stagger); });
    fields.group("parry", "A parry is a swing that bats a foe's projectile, or hits a foe that is winding up.",
                 [&] { declare(fields, rules.parry); });
    fields.group("director", "The director hands out turns to attack. Each difficulty says how many.",
                 [&] { declare(fields, rules.director); });
    fields.group("style", "The style meter, which the feats in `feats/` fill.", [&] { declare(fields, rules.style); });
    fields.group("death", "The rules for saving checkpoints, and for returning to one after a death or a retry.", [&] {
        fields.number("least_health", rules.death.least_health, ranges::share,
                      "The least share of full health that the player has on returning to a checkpoint.");
        fields.duration("grace", rules.death.grace,
                        "How long the player cannot be hurt after returning to a checkpoint.");
        fields.duration("step_back", rules.death.step_back,
                        "How long the player must hold `retry` to go back one more checkpoint. 0 turns this off.");
        fields.number(
            "pit_depth", rules.death.pit_depth, ranges::distance,
            "A checkpoint is not saved yet if the player crosses it and lands more than this far below, as in a pit.");
        fields.number("pit_length", rules.death.pit_length, ranges::distance,
                      "How far the player must travel from a landing deeper than `pit_depth` before the checkpoint is "
                      "saved there.");
    });
    fields.group("hazards", "How the level's liquids, triggers and machines hurt or throw a body.",
                 [&] { declare(fields, rules.hazards); });
    fields.outside_play([&] {
        fields.link("rubble", rules.rubble, Need::optional,
                    "The model of the debris that a blast throws from walls and floors. Each bone becomes one chip.");
        fields.link("sky", rules.sky, Need::required, "The sky for a level that does not name one.");
        declare_visuals(fields, rules.visuals);
        // A level or a world holds what it took from these.
        fields.link(
            "frieze_body", rules.frieze_body, Need::required,
            "The body that the player starts in on a side-on level, unless the mode or the level names another.");
        declare_difficulties(fields, rules);
        declare_stand_ins(fields, rules);
    });
}

} // namespace kheper
