#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"

namespace kheper {
namespace {

class GrappleEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.duration("delay", delay_, "The time from the hit to the start of the pull, while the hook is flying.");
        fields.duration("pull_time", pull_time_,
                        "How long the pull takes from any distance, unless `least_speed` makes it quicker.");
        fields.require(pull_time_ > 0, "pull_time", "is needed");
        fields.number("least_speed", least_speed_, ranges::speed,
                      "The least speed of the pull, which makes a short pull end sooner than `pull_time`.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        if (Body* owner = sim.world.find(hit.owner)) {
            owner->motion.states.grapple = {.anchor = hit.position,
                                            .delay = delay_ + 1,
                                            .pull_time = pull_time_,
                                            .least_speed = least_speed_,
                                            .ends_in_hop = hit.touch.is_level()};
        }
    }

private:
    Ticks delay_ = 0;
    Ticks pull_time_ = 0;
    double least_speed_ = 0;
};

} // namespace

const EffectKind grapple_effect{
    "grapple", "Pulls the user to the place that was hit. A jump or a dash ends the pull and keeps the speed.",
    make_effect<GrappleEffect>};

} // namespace kheper
