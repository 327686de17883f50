#include "sim/combat/effects/kinds.hpp"
#include "sim/combat/hit.hpp"
#include "sim/rules/triggers.hpp"

namespace kheper {
namespace {

class BlinkEffect final : public Effect {
public:
    void declare(Fields& fields) override {
        fields.number("distance", distance_, {1, 16384, "units"},
                      "The farthest that the blink moves the body, unless it goes to an `info_vantage`.");
        fields.number(
            "vantage_reach", vantage_reach_, ranges::distance,
            "A blink aimed at a visible `info_vantage` within this distance goes there instead. 0 turns this off.");
    }

    void apply(const Sim& sim, const Hit& hit) const override {
        Body* body = sim.world.find(hit.touch.body);
        if (body == nullptr) {
            return;
        }
        const Vec3 from = body->motion.position;
        body->motion.position +=
            way_to_vantage(sim, *body, hit.line).value_or(way_for(sim, *body, hit.line * distance_));
        if (body->motion.position.z > from.z) {
            body->motion.grounded = false;
        }
        sim.announce(Event::Type::blink, body->id, from, payload::Blink{body->motion.position - from});
        sim.recount_bodies();
        touch_triggers(sim, *body, from, {});
    }

    [[nodiscard]] std::shared_ptr<Effect> with_less_reach(double factor) const override {
        const auto shorter = std::make_shared<BlinkEffect>(*this);
        shorter->distance_ /= factor;
        shorter->vantage_reach_ /= factor;
        return shorter;
    }

private:
    [[nodiscard]] std::optional<Vec3> way_to_vantage(const Sim& sim, const Body& body, const Vec3& line) const {
        const Space space(sim, body);
        double best = 0.98; // The cosine of about 11 degrees.
        std::optional<Vec3> found;
        for (const Vec3& vantage : sim.level.vantages) {
            const Vec3 way = vantage - body.motion.position;
            const Box there = box_of(body, sim.defs).moved(way);
            if (length(way) <= vantage_reach_ && dot(direction(way), line) > best && space.is_clear(there) &&
                space.is_unoccupied(there) &&
                !cast_at_level(sim.level, sim.world, eye_of(body, sim.defs), way, contents::stops_bodies)) {
                best = dot(direction(way), line);
                found = way;
            }
        }
        return found;
    }

    /// As far as the whole box can go. It passes through bodies, but does not stop in one.
    static Vec3 way_for(const Sim& sim, const Body& body, const Vec3& wanted) {
        const Box box = box_of(body, sim.defs);
        const Touch touch = sweep_level(sim.level, sim.world, box, wanted);
        const Vec3 first = wanted * touch.fraction;
        // An aim a little below the horizon should not end at the feet.
        const bool skims = touch.normal.z >= sim.defs[body.def].moves.size.least_floor_z;
        Vec3 second = skims ? along_plane(wanted - first, touch.normal) : Vec3{};
        second *= sweep_level(sim.level, sim.world, box.moved(first), second).fraction;

        const Space space(sim, body);
        Vec3 way = first + second;
        for (const Vec3& corner : {first, Vec3{}}) {
            while (way != corner && !space.is_unoccupied(box.moved(way))) {
                way = move_toward(way, corner, 4);
            }
        }
        return way;
    }

    double distance_ = 0;
    double vantage_reach_ = 0;
};

} // namespace

const EffectKind blink_effect{
    "blink",
    "Teleports the body that was hit in the direction of the shot, stopping at solids. The body keeps its speed.",
    make_effect<BlinkEffect>};

} // namespace kheper
