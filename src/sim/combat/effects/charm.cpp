#include "defs/fields.hpp"
#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/targets.hpp"
#include "sim/mind/senses.hpp"

namespace kheper {
namespace {

class CharmEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.duration("duration", duration_, "How long the body fights for the user.");
        fields.require(duration_ > 0, "duration", "is needed");
        fields.number("radius", radius_, {0, 4096, "units"},
                      "How far from the hit enemies are charmed. With 0, only an enemy that was hit is charmed.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        const Team side = sim.world.team_of(hit.owner);
        if (side == Team::enemies) {
            return;
        }
        for_each_ally(sim, Team::enemies, hit.touch.body, hit.position, radius_, [&](Body& enemy) {
            if (sim.defs[enemy.def].is_hackable && !enemy.is_warded() && enemy.husk.fuse == 0 &&
                sim.world.player_in(enemy.id) == nullptr) {
                change_sides(sim, enemy, side, hit.owner);
                enemy.timers.charm = duration_;
            }
        });
    }

private:
    Ticks duration_ = 0;
    double radius_ = 0;
};

} // namespace

const EffectKind charm_effect{"charm",
                              "Turns an enemy into the user's ally for a time. A ward stops it, as it stops the hack.",
                              make_effect<CharmEffect>};

} // namespace kheper
