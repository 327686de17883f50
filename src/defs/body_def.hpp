#pragma once

#include "defs/moveset.hpp"

namespace kheper {

struct BodyDef {
    static constexpr std::string_view folder = "bodies";

    std::string name;
    std::string title;
    double health = 0;
    double mass = 0;
    double scale = 1;
    bool crumbles = false;
    bool is_hackable = true;
    bool is_warded = false;
    double poise = 0;
    double hack_cooldown = 1;
    bool has_health_bar = false;
    DefId<GunDef> gun;
    DefId<GunDef> gun2;
    DefId<MeleeDef> melee;
    DefId<AbilityDef> ability;
    DefId<AbilityDef> ability2;
    DefId<BrainDef> brain;
    DefId<ModelDef> model;
    DefId<ModelDef> hands;
    DefId<VisualDef> death_visual;
    Moveset moves;

    struct Husk {
        double impact_harm = 0;
        double bursts_below = 0;
        Ticks fuse = 0;
        EffectList effects;
    } husk;

    /// A box that shots can hit. Like a mount, it is placed from the body's feet with X ahead, before scaling.
    struct HitVolume {
        Vec3 at{};
        Vec3 size{no_default};
        double damage = 1;
        bool sticks_out = false;
    };
    std::vector<HitVolume> hit_volumes;
    bool is_box_hit = true;
    bool has_outer_volumes = false; ///< Derived: some volume sticks out.
    double hit_reach = 0;           ///< Derived: how far from the body's upright axis a shot can hit it.

    struct Mount {
        DefId<BodyDef> body;
        Vec3 at{};
    };
    std::vector<Mount> mounts;

    struct Neck {
        double turn = 180;
        double tilt = 90;
        double body_turn = 0;
    } neck;

    struct Sounds {
        DefId<SoundDef> warning;
        DefId<SoundDef> pain;
        DefId<SoundDef> death;
        DefId<SoundDef> step;
        Ticks step_interval = ticks_per_second / 3;
    } sounds;

    /// A giant's eye is far from a foe at its feet, so what is measured from the eye gets this much more.
    [[nodiscard]] double added_reach() const { return std::max(scale - 1, 0.0) * moves.size.unscaled.height; }
};

void declare(Fields& fields, BodyDef& body);

} // namespace kheper
