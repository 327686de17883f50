#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"
#include "sim/rules/arrivals.hpp"

namespace kheper {
namespace {

class SummonEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.link("body", body_, Need::required, "The kind of body that is summoned.");
        fields.count("count", count_, {1, 32, ""}, "How many bodies each use summons. They appear in a ring.");
        fields.count("most", most_, {1, 64, ""}, "The most summoned bodies that one user can have alive at once.");
        fields.duration("warning", warning_, "The time from the summons until the bodies appear.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        const Body* caster = sim.world.find(hit.owner);
        // What was summoned cannot summon in turn, or a mod could fill the world.
        if (caster == nullptr || (caster->summoner != BodyId::none && sim.world.player_in(caster->id) == nullptr)) {
            return;
        }
        const auto alive = std::ranges::count(sim.world.bodies, hit.owner, &Body::summoner) +
                           std::ranges::count(sim.world.arrivals, hit.owner, &PendingSpawn::summoner);
        const double yaw = caster->command.aim().yaw;
        const double rise = sim.defs[body_].moves.flight.enabled ? sim.defs[caster->def].moves.size.height : 0;
        for (int called = 0; called < count_ && alive + called < most_; ++called) {
            const Vec3 out = heading_of(yaw + 360.0 * (called + 0.5) / count_) * 72.0 + up * rise;
            const Vec3 feet = just_short_of(
                cast_at_level(sim.level, sim.world, hit.position, out, contents::stops_bodies), hit.position, out);
            expect_arrival(
                sim,
                {.body = body_, .place = {feet, yaw}, .wait = warning_, .team = caster->team, .summoner = hit.owner});
        }
    }

private:
    DefId<BodyDef> body_;
    int count_ = 1;
    int most_ = 0;
    Ticks warning_ = 0;
};

} // namespace

const EffectKind summon_effect{"summon", "Summons bodies round the place that was hit. They fight on the user's side.",
                               make_effect<SummonEffect>};

} // namespace kheper
