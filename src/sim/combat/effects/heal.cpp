#include "defs/fields.hpp"
#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/targets.hpp"

namespace kheper {
namespace {

class HealEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.number("amount", amount_, ranges::damage, "The most health that each body regains.");
        fields.number(
            "radius", radius_, {0, 4096, "units"},
            "How far from the hit the user's allies are healed. With 0, only an ally that was hit is healed.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        for_each_ally(sim, sim.world.team_of(hit.owner), hit.touch.body, hit.position, radius_, [&](Body& ally) {
            const double full = sim.defs[ally.def].health;
            if (ally.health < full && ally.husk.fuse == 0 && (radius_ == 0 || ally.id != hit.owner)) {
                ally.health = std::min(ally.health + amount_ * hit.strength, full);
                sim.announce(Event::Type::heal, ally, payload::Other{hit.owner});
            }
        });
    }

private:
    double amount_ = no_default;
    double radius_ = 0;
};

} // namespace

const EffectKind heal_effect{"heal", "Gives health back to the user's allies.", make_effect<HealEffect>};

} // namespace kheper
