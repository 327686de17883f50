#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"

namespace kheper {
namespace {

class HasteEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.number("factor", factor_, {0.05, 8, ""},
                      "The multiplier on the body's running, sliding, wall-running and flying speeds. Below 1 it slows "
                      "the body.");
        fields.duration("duration", duration_, "How long the change of speed lasts.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        if (Body* body = sim.world.find(hit.touch.body)) {
            body->motion.haste = {.factor = factor_, .left = duration_};
        }
    }

private:
    double factor_ = 0;
    Ticks duration_ = 0;
};

} // namespace

const EffectKind haste_effect{"haste", "Speeds up or slows down the body that was hit, for a time.",
                              make_effect<HasteEffect>};

} // namespace kheper
