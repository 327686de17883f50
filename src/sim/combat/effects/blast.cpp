#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/projectiles.hpp"

namespace kheper {
namespace {

bool is_exposed(const Sim& sim, const Vec3& origin, const Box& box) {
    const Vec3 head{Vec2{box.centre()}, box.max.z};
    return std::ranges::any_of(std::array{box.centre(), head}, [&](const Vec3& point) {
        return !cast_at_level(sim.level, sim.world, origin, point - origin, contents::stops_shots);
    });
}

class BlastEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.number("radius", radius_, {1, 4096, "units"}, "How far the blast reaches from its centre.");
        fields.number("damage", damage_, ranges::damage, "The damage at the centre of the blast.");
        fields.number("impulse", impulse_, ranges::impulse,
                      "The outward push at the centre of the blast. A negative value pulls inward.");
        fields.link("force", force_, Need::required,
                    "The force that sets the limits of the blast's push, and how the push fades.");
        fields.curve("falloff", falloff_, ranges::share,
                     "How the damage and push weaken. Each point is [share of `radius`, share left]. By default they "
                     "fall evenly to 0.");
        fields.number("own_harm", own_harm_, ranges::share,
                      "The share of the blast's damage that the body that caused it takes.");
        fields.number("own_push", own_push_, ranges::share,
                      "The share of the blast's push that the body that caused it takes.");
        fields.flag("fiery", fiery_,
                    "Whether the blast damages props and sets off explosive projectiles. Bodies are hurt either way.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        const Vec3& origin = hit.position;
        const Cause cause = hit.cause == Cause::shot || hit.cause == Cause::blow ? Cause::blast : hit.cause;
        sim.announce(fiery_ ? Event::Type::blast : Event::Type::shockwave, hit.owner, origin,
                     payload::Blast{radius_, impulse_ < 0});
        for_each_target(sim, Box{origin, origin}.grown(radius_), [&](const Touch& target, const Box& box) {
            const double strength = strength_on(sim, origin, box) * hit.strength;
            const bool own = target.prop < 0 && target.body == hit.owner;
            const Vec3 outward = box.centre() == origin ? up : direction(box.centre() - origin);
            // The push comes first, so that what is killed flies apart.
            push(sim, target, force_, outward * impulse_ * strength * (own ? own_push_ : 1), hit.owner);
            if (fiery_ || target.prop < 0) {
                hurt(sim, target, damage_ * strength * (own ? own_harm_ : 1), hit.owner, {cause});
            }
        });
        for_each_explosive(sim, Box{origin, origin}.grown(radius_), [&](int index) {
            Projectile& other = sim.world.projectiles[index];
            if (fiery_ && strength_on(sim, origin, {other.position, other.position}) > 0) {
                light_fuse(other, sim.defs.rules.chain_delay + 1);
            }
        });
    }

    [[nodiscard]] double harm() const override { return damage_; }
    [[nodiscard]] double radius() const override { return radius_; }

private:
    [[nodiscard]] double strength_on(const Sim& sim, const Vec3& origin, const Box& box) const {
        const double share = distance(origin, box.nearest_to(origin)) / radius_;
        return share < 1 && is_exposed(sim, origin, box) ? falloff_.at(share) : 0;
    }

    double radius_ = 0;
    double damage_ = 0;
    double impulse_ = 0;
    DefId<ForceDef> force_;
    Curve falloff_{{{0, 1}, {1, 0}}};
    double own_harm_ = 1;
    double own_push_ = 1;
    bool fiery_ = true;
};

} // namespace

const EffectKind blast_effect{"blast", "Hurts and throws every body and prop within a radius that is not behind cover.",
                              make_effect<BlastEffect>};

} // namespace kheper
