#include "defs/fields.hpp"
#include "sim/combat/deliveries.hpp"
#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/targets.hpp"

namespace kheper {

NAMED_ENUM(Toward, ahead, sky, around, foes)

namespace {

/// Where a line from within the box leaves it, or meets the level first.
Vec3 way_out_of(const Sim& sim, const Box& box, const Vec3& from, const Vec3& line) {
    double reach = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        if (line[axis] != 0) {
            reach = std::min(reach, ((line[axis] > 0 ? box.max : box.min)[axis] - from[axis]) / line[axis]);
        }
    }
    const Vec3 path = line * std::max(reach, 0.0);
    return just_short_of(cast_at_level(sim.level, sim.world, from, path, contents::stops_shots), from, path);
}

class FireEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        kheper::declare(fields, weapon_);
        fields.choice(
            "toward", toward_,
            "Where the weapon is aimed: on along the hit's line, straight up at the `sky`, evenly around, or at the "
            "nearest foes in sight.");
        fields.count("count", count_, {1, most_shots, ""},
                     "How many shots are fired. With `foes`, each goes to a different foe.");
        fields.number("reach", reach_, ranges::distance,
                      "How far off a foe can be, with `foes`. With 0 it is the weapon's own range.");
        fields.number("pitch", pitch_, {-90, 90, "degrees"}, "How far above the level the shots go, with `around`.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        // A weapon may well fire itself.
        constexpr int most_generations = 3;
        if (hit.generation >= most_generations) {
            return;
        }
        using Kind = WeaponDef::Delivery::Kind;
        const WeaponDef::Delivery& delivery = sim.defs[weapon_].delivery;
        const double range = reach_ > 0 ? reach_ : delivery.range;
        // Shots begin on the far side of a body that was hit, which would otherwise stop them.
        const bool travels = delivery.kind != Kind::self && delivery.kind != Kind::arc;
        const Body* struck = travels && hit.touch.body != hit.owner ? sim.world.find(hit.touch.body) : nullptr;
        const Box around = struck != nullptr ? box_of(*struck, sim.defs).grown(delivery.radius + 1) : Box{};
        std::array<BodyId, most_shots + 1> passed{hit.touch.body};
        for (int shot = 0; shot < count_; ++shot) {
            Aim aim = toward_ == Toward::sky ? Aim{.pitch = 90} : aim_along(hit.line);
            if (toward_ == Toward::around) {
                aim = {aim.yaw + 360.0 * shot / count_, pitch_};
            } else if (toward_ == Toward::foes) {
                const Body* foe = nearest_foe_in_sight(sim, sim.world.team_of(hit.owner), hit.position, range, passed);
                if (foe == nullptr) {
                    return;
                }
                passed[shot + 1] = foe->id;
                aim = aim_along(box_of(*foe, sim.defs).centre() - hit.position);
            }
            order_volley(sim, weapon_,
                         {.owner = hit.owner,
                          .position = struck != nullptr ? way_out_of(sim, around, hit.position, axes_of(aim).forward)
                                                        : hit.position,
                          .aim = aim,
                          .power = hit.strength,
                          .cause = hit.cause == Cause::blow ? Cause::shot : hit.cause,
                          .generation = hit.generation + 1});
        }
    }

private:
    static constexpr int most_shots = 32;

    WeaponId weapon_;
    Toward toward_ = Toward::ahead;
    int count_ = 1;
    double pitch_ = 0;
    double reach_ = 0;
};

} // namespace

const EffectKind fire_effect{
    "fire", "Fires another weapon from the place that was hit. Shots that come of shots stop at the third generation.",
    make_effect<FireEffect>};

} // namespace kheper
