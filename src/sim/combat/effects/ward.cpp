#include "defs/fields.hpp"
#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/targets.hpp"

namespace kheper {
namespace {

class WardEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.duration("duration", duration_, "How long the ward lasts, unless it is broken.");
        fields.require(duration_ > 0, "duration", "is needed");
        fields.number("radius", radius_, {0, 4096, "units"},
                      "How far from the hit the user's allies are warded. "
                      "Bodies of the user's own kind are left out. With 0, only an ally that was hit is warded.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        // Two of a kind would keep each other warded for ever.
        const Body* user = sim.world.find(hit.owner);
        const DefId<BodyDef> own_kind = user != nullptr ? user->def : DefId<BodyDef>{};
        for_each_ally(sim, sim.world.team_of(hit.owner), hit.touch.body, hit.position, radius_, [&](Body& ally) {
            if (!ally.poise.has_ward && ally.poise.ward_down == 0 && (radius_ == 0 || ally.def != own_kind)) {
                ally.poise.ward_lent = std::max(ally.poise.ward_lent, duration_);
                sim.announce(Event::Type::ward, ally, payload::Other{hit.owner});
            }
        });
    }

private:
    Ticks duration_ = 0;
    double radius_ = 0;
};

} // namespace

const EffectKind ward_effect{"ward", "Gives a ward for a time to those of the user's allies that have none.",
                             make_effect<WardEffect>};

} // namespace kheper
