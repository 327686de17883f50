#include "sim/rules/shove.hpp"

#include "sim/space.hpp"

namespace kheper {
namespace {

/// How far `box` can go along an axis before it meets `other`. Two that already overlap never meet.
double gap_ahead(const Box& box, const Box& other, int axis, double sign) {
    Vec3 apart = glm::max(other.min - box.max, box.min - other.max);
    apart[axis] = -infinity;
    const double gap = sign > 0 ? other.min[axis] - box.max[axis] : box.min[axis] - other.max[axis];
    const bool is_in_lane = std::max({apart.x, apart.y, apart.z}) < -contact_slack;
    return is_in_lane && gap >= -2 * contact_slack ? std::max(gap, 0.0) : infinity;
}

class Shove {
public:
    Shove(const Sim& sim, int machine, const Vec3& offset)
        : sim_(sim), machine_(machine), solids_(sim.level.machines[machine].solids), offset_(offset),
          travel_(offset - sim.world.machines[machine].offset), shoved_(sim.scratch.bodies_shoved) {}

    /// Null, or else the body that is in the way, with all as they were.
    Body* move_bodies() {
        gather_load();
        // One axis at a time, so that a wall which stops one does not stop the others.
        for (const int axis : {2, 0, 1}) {
            for (std::size_t slot = 0; slot < load_ && travel_[axis] != 0; ++slot) {
                const Body& body = body_in(slot);
                const double done = std::abs(body.motion.position[axis] - shoved_[slot].from[axis]);
                push(slot, axis, std::abs(travel_[axis]) - done, is_inside(body));
            }
        }
        for (std::size_t slot = 0; slot < shoved_.size(); ++slot) {
            if (is_inside(body_in(slot))) {
                for (const Scratch::Shoved& each : shoved_) {
                    sim_.world.bodies[each.body].motion.position = each.from;
                }
                return &body_in(slot);
            }
        }
        return nullptr;
    }

private:
    [[nodiscard]] Body& body_in(std::size_t slot) const { return sim_.world.bodies[shoved_[slot].body]; }

    [[nodiscard]] bool is_inside(const Body& body) const {
        return solids_.overlaps(box_of(body, sim_.defs).moved(-offset_), contents::stops_bodies);
    }

    /// Past the last, if it has none.
    [[nodiscard]] std::size_t slot_of(int body) const {
        return std::ranges::find(shoved_, body, &Scratch::Shoved::body) - shoved_.begin();
    }

    std::size_t take(int body) {
        const std::size_t slot = slot_of(body);
        if (slot == shoved_.size()) {
            shoved_.push_back({body, sim_.world.bodies[body].motion.position});
        }
        return slot;
    }

    /// Those on it or in its way, and whoever stands on them.
    void gather_load() {
        shoved_.clear();
        sim_.scratch.crowd.near(solids_.bounds().moved(offset_).swept(-travel_), [&](int index) {
            const Body& body = sim_.world.bodies[index];
            if (body.alive() &&
                ((body.motion.grounded && body.motion.footing.machine == machine_) || is_inside(body))) {
                take(index);
            }
        });
        for (std::size_t slot = 0; slot < shoved_.size(); ++slot) {
            const Box below = box_of(body_in(slot), sim_.defs);
            sim_.scratch.crowd.near(below, [&](int index) {
                const Body& body = sim_.world.bodies[index];
                if (body.alive() && body.motion.grounded && !body.motion.footing.material &&
                    gap_ahead(below, box_of(body, sim_.defs), 2, 1) <= 2 * contact_slack) {
                    take(index);
                }
            });
        }
        load_ = shoved_.size();
    }

    /// One that is only carried stops at a bystander. One that `must` get out of the machine's way pushes it too.
    void push(std::size_t slot, int axis, double distance, bool must) {
        constexpr double negligible = 1e-9;
        if (distance < negligible || shoved_[slot].stopped_axis == axis) {
            return;
        }
        Body& body = body_in(slot);
        const Box box = box_of(body, sim_.defs);
        Vec3 way{};
        way[axis] = travel_[axis] > 0 ? 1 : -1;
        Space space(sim_, body);
        space.disregard_machine_and_bodies(machine_);
        double reach = distance * space.sweep(box, way * distance).fraction;
        sim_.scratch.crowd.near(box.grown(glm::abs(travel_)), [&](int index) {
            const Body& other = sim_.world.bodies[index];
            const auto gap = [&] { return gap_ahead(box, box_of(other, sim_.defs), axis, way[axis]); };
            if (&other != &body && other.alive() && gap() < reach - negligible) {
                if (must || slot_of(index) < load_) {
                    push(take(index), axis, reach - gap(), must);
                }
                reach = gap() < reach - negligible ? gap() : reach;
            }
        });
        body.motion.position += way * reach;
        shoved_[slot].stopped_axis = reach < distance ? axis : shoved_[slot].stopped_axis;
    }

    const Sim& sim_;
    int machine_;
    const HullTree& solids_;
    Vec3 offset_;
    Vec3 travel_;
    std::vector<Scratch::Shoved>& shoved_;
    std::size_t load_ = 0; ///< The first so many are the machine's own to move.
};

} // namespace

Body* shove(const Sim& sim, int machine, const Vec3& offset) {
    if (Body* obstacle = Shove(sim, machine, offset).move_bodies()) {
        return obstacle;
    }
    MachineState& state = sim.world.machines[machine];
    state.velocity = (offset - state.offset) / tick_seconds;
    state.offset = offset;
    if (!sim.scratch.bodies_shoved.empty()) {
        sim.recount_bodies();
    }
    return nullptr;
}

} // namespace kheper
