#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"

namespace kheper {
namespace {

class GrappleEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.duration("delay", delay_, "Time for the hook to fly, before the pull.");
        fields.duration("pull_time", pull_time_, "How long the pull takes, from any distance.");
        fields.require(pull_time_ > 0, "pull_time", "is needed");
        fields.number("least_speed", least_speed_, ranges::speed,
                      "A short pull goes at least this fast, and ends sooner.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        if (Body* owner = sim.world.find(hit.owner)) {
            owner->motion.rope = {.anchor = hit.position,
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

const EffectKind grapple_effect{"grapple",
                                "Pulls the owner to the place hit. A jump or a dash lets go, and keeps the speed.",
                                make_effect<GrappleEffect>};

} // namespace kheper
