#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"

namespace kheper {
namespace {

class PushEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.number("impulse", impulse_, ranges::impulse,
                      "The strength of the push, in the direction of the shot. A negative value pulls.");
        fields.link("force", force_, Need::required,
                    "The force that sets the limits of the push, and how the push fades.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        push(sim, hit.touch, force_, hit.line * impulse_ * hit.strength, hit.owner);
    }

private:
    double impulse_ = no_default;
    DefId<ForceDef> force_;
};

} // namespace

const EffectKind push_effect{"push", "Throws the body or prop that was hit.", make_effect<PushEffect>};

} // namespace kheper
