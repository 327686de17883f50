#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"

namespace kheper {
namespace {

class HasteEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.number("factor", factor_, {0.05, 8, ""}, "On its running, sliding and wall-running. Below 1 it slows.");
        fields.duration("duration", duration_, "How long it lasts.");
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

const EffectKind haste_effect{"haste", "Changes the speed of the body hit for a while.", make_effect<HasteEffect>};

} // namespace kheper
