#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/targets.hpp"

namespace kheper {
namespace {

class DamageEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.number("amount", amount_, ranges::damage, "The health that the body or prop loses.");
    }
    void apply(const Sim& sim, const Hit& hit) const override {
        const bool strikes_prop = hit.cause == Cause::blow && hit.touch.prop >= 0;
        const double share = strikes_prop ? sim.defs[sim.world.props[hit.touch.prop].def].blow_harm : 1;
        // A swing has no line to speak of, and a hero is not punished for where a stray shot happens to land.
        const Body* body =
            hit.cause != Cause::blow && !sim.world.is_hero(hit.touch.body) ? sim.world.find(hit.touch.body) : nullptr;
        const double factor = body != nullptr ? damage_factor_at(*body, sim.defs, hit.position, hit.line) : 1;
        hurt(sim, hit.touch, amount_ * hit.strength * share * factor, hit.owner, {hit.cause, factor > 1});
    }
    [[nodiscard]] double harm() const override { return amount_; }

private:
    double amount_ = no_default;
};

} // namespace

const EffectKind damage_effect{"damage", "Hurts the body or prop that was hit.", make_effect<DamageEffect>};

} // namespace kheper
