#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"
#include "sim/modes/survival/glitches.hpp"

namespace kheper {
namespace {

class MendEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.number("amount", amount_, ranges::damage,
                      "How much of the glitch's health each use removes. A glitch is mended when it has none left.");
        fields.number("range", range_, ranges::distance, "How far away a glitch can be mended.");
    }
    void apply(const Sim& sim, const Hit& hit) const override {
        if (const Body* mender = sim.world.find(hit.owner)) {
            mend_along(sim, *mender, hit.line * range_, amount_ * sim.world.boost(hit.owner, Stat::mending));
        }
    }

private:
    double amount_ = no_default;
    double range_ = no_default;
};

} // namespace

const EffectKind mend_effect{"mend",
                             "Mends the first glitch along the user's aim. Use this effect with a `self` delivery.",
                             make_effect<MendEffect>};

} // namespace kheper
