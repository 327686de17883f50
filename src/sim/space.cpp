#include "sim/space.hpp"

namespace kheper {
namespace {

Hull hull_of(const Box& box) {
    return {.bounds = box, .slants = {}};
}

void sweep_machine(const Level& level, const World& world, int index, const Box& box, const Vec3& travel,
                   Touch& nearest) {
    const MachineState& state = world.machines[index];
    if (!state.removed &&
        level.machines[index].solids.sweep(box.moved(-state.offset), travel, contents::stops_bodies, nearest)) {
        nearest.machine = index;
    }
}

/// What `sweep_box` gives for the commonest sweep of all: straight down onto the top of a plain box.
/// `slim` is the swept box less its slack. False if this is some other case.
bool settle_on_top(const Box& top, const Box& slim, double drop, const DefId<MaterialDef>& material, Contact& nearest) {
    const double gap = slim.min.z - top.max.z;
    const Vec3 apart = glm::max(top.min - slim.max, slim.min - top.max);
    if (gap < 0 || gap >= drop || std::max(apart.x, apart.y) >= 0) {
        return false;
    }
    if (const double entry = gap / drop; entry < nearest.entry) {
        const double clear = gap - contact_slack;
        nearest = {clear > 0 ? clear / drop : 0, entry, std::max(-clear, 0.0), up, material};
    }
    return true;
}

template <class Visit>
void for_each_machine_near(const Level& level, const Box& region, const Visit& visit) {
    for (int index = 0; index < std::ssize(level.machine_reaches); ++index) {
        if (level.machine_reaches[index].touches(region)) {
            visit(index);
        }
    }
}

} // namespace

Space::Space(const Sim& sim, const Body& self)
    : sim_(sim), self_(self), nearby_(sim.scratch.nearby[&self - sim.world.bodies.data()]) {
    if (nearby_.level != sim.level.identity) {
        nearby_.level = sim.level.identity;
        nearby_.region = {};
        nearby_.last_stood = {};
    }
}

void Space::gather(const Box& needed) {
    // Wider means fewer walks of the tree, but more hulls to pass over in each sweep.
    constexpr Vec3 margin{64, 64, 32};
    const HullTree& solids = sim_.level.solids;
    const Box region = needed.grown(margin);
    nearby_.region = PackedBox(region);
    nearby_.hulls.clear();
    solids.near(region, [&](const Hull& hull) {
        if ((hull.contents & contents::stops_bodies) != 0) {
            nearby_.hulls.push_back(
                {PackedBox(hull.bounds), static_cast<int>(&hull - solids.hulls().data()), hull.slants.empty()});
        }
    });
    nearby_.machines.clear();
    for_each_machine_near(sim_.level, region, [&](int index) { nearby_.machines.push_back(index); });
    nearby_.triggers.clear();
    for (int index = 0; index < std::ssize(sim_.level.triggers); ++index) {
        if (sim_.level.triggers[index].volume.bounds().touches(region)) {
            nearby_.triggers.push_back(index);
        }
    }
}

std::span<const int> Space::triggers_near(const Box& region) {
    if (!nearby_.region.contains(PackedBox(region))) {
        gather(region);
    }
    return nearby_.triggers;
}

// Most sweeps meet nothing, so all that follows a near miss is kept out of line.
[[gnu::noinline]] Touch Space::sweep(const Box& box, const Vec3& travel) {
    // What is only touched, as the floor is by a level sweep, cannot stop it.
    const PackedBox inner = PackedBox(box).swept(travel, -contact_slack / 2);
    if (!nearby_.region.contains(inner)) {
        gather(inner.unpacked());
    }
    Touch nearest;
    for (const NearbyHulls::Entry& entry : nearby_.hulls) {
        if (entry.bounds.touches(inner)) {
            sweep_hull(entry, box, travel, nearest);
        }
    }
    for (const int machine : nearby_.machines) {
        if (machine != shover_) {
            sweep_machine(sim_.level, sim_.world, machine, box, travel, nearest);
        }
    }
    if (shover_ >= 0) {
        return nearest;
    }
    if (!bodies_region_.contains(inner) || sim_.scratch.bodies_gathered_for != this) {
        gather_bodies(box.swept(travel));
    }
    for (const NearbyHulls::Entry& entry : sim_.scratch.nearby_bodies) {
        if (entry.bounds.touches(inner)) {
            sweep_other(entry, box, travel, nearest);
        }
    }
    return nearest;
}

[[gnu::noinline]] void Space::sweep_hull(const NearbyHulls::Entry& entry, const Box& box, const Vec3& travel,
                                         Touch& nearest) const {
    const Hull& hull = sim_.level.solids.hulls()[entry.index];
    const bool is_drop = travel.x == 0 && travel.y == 0 && travel.z < -contact_slack;
    if (!is_drop || !entry.is_box ||
        !settle_on_top(hull.bounds, box.grown(-contact_slack), -travel.z, hull.materials[5], nearest)) {
        sweep_box(hull, box, travel, nearest);
    }
}

[[gnu::noinline]] void Space::sweep_other(const NearbyHulls::Entry& entry, const Box& box, const Vec3& travel,
                                          Touch& nearest) const {
    if (const Hull hull = hull_of(entry.bounds.unpacked());
        !overlaps(hull, box) && sweep_box(hull, box, travel, nearest)) {
        nearest.machine = -1;
        nearest.body = sim_.world.bodies[entry.index].id;
    }
}

/// A carrier would be stopped by its riders. On one line, heroes could never get past each other.
bool Space::passes_through(const Body& other) const {
    if (other.mount.carrier != BodyId::none && self_.mount.has_riders) {
        return true;
    }
    return other.team != Team::enemies && self_.team != Team::enemies && sim_.mode().is_side_on() &&
           sim_.world.is_hero(other.id) && sim_.world.is_hero(self_.id);
}

void Space::gather_bodies(const Box& needed) {
    constexpr Vec3 margin{20, 20, 64}; // Enough for the probes that follow a first sweep.
    const Box region = needed.grown(margin);
    bodies_region_ = PackedBox(region);
    std::vector<NearbyHulls::Entry>& bodies = sim_.scratch.nearby_bodies;
    sim_.scratch.bodies_gathered_for = this;
    bodies.clear();
    sim_.scratch.crowd.near(region, [&](int index) {
        const Body& other = sim_.world.bodies[index];
        if (&other != &self_ && other.alive()) {
            if (const PackedBox bounds(box_of(other, sim_.defs));
                bounds.touches(bodies_region_) && !passes_through(other)) {
                bodies.push_back({bounds, index});
            }
        }
    });
}

bool Space::is_clear(const Box& box) const {
    return OpenWay{sim_.level, sim_.world}(box, {});
}

bool Space::is_unoccupied(const Box& box) const {
    bool occupied = false;
    sim_.scratch.crowd.near(box, [&](int index) {
        const Body& other = sim_.world.bodies[index];
        occupied = occupied || (&other != &self_ && other.alive() && overlaps(hull_of(box_of(other, sim_.defs)), box));
    });
    return !occupied;
}

bool Space::holds_up(const Box& box, double least_floor_z) {
    if (nearby_.last_stood.min == box.min && nearby_.last_stood.max == box.max) {
        return true;
    }
    Contact floor;
    const bool holds = sim_.level.solids.sweep(box, -up, contents::stops_bodies, floor) && floor.fraction < 1e-6 &&
                       floor.depth < 1e-6 && floor.normal.z >= least_floor_z &&
                       !sim_.level.liquids.overlaps(box, contents::liquid);
    // Only a level one is remembered, since it will do for any body.
    nearby_.last_stood = holds && floor.normal == up ? box : Box{};
    return holds;
}

Contents Space::liquid_at(const Vec3& point) const {
    return sim_.level.liquids.contents_at(point);
}

Vec3 Space::velocity_of(const Footing& footing) const {
    return footing.machine >= 0 ? sim_.world.machines[footing.machine].velocity : Vec3{};
}

double Space::friction_of(const Footing& footing) const {
    return footing.material ? sim_.defs[footing.material].friction : 1;
}

Touch cast_at_level(const Level& level, const World& world, const Vec3& from, const Vec3& travel, Contents mask) {
    Touch nearest;
    level.solids.cast(from, travel, mask, nearest);
    for_each_machine_near(level, Box{from, from}.swept(travel), [&](int index) {
        const MachineState& state = world.machines[index];
        if (!state.removed && level.machines[index].solids.cast(from - state.offset, travel, mask, nearest)) {
            nearest.machine = index;
        }
    });
    return nearest;
}

Touch sweep_level(const Level& level, const World& world, const Box& box, const Vec3& travel) {
    Touch nearest;
    level.solids.sweep(box, travel, contents::stops_bodies, nearest);
    for_each_machine_near(level, box.swept(travel),
                          [&](int index) { sweep_machine(level, world, index, box, travel, nearest); });
    return nearest;
}

bool OpenWay::operator()(const Box& box, const Vec3& travel) const {
    for (std::size_t index = 0; index < world.machines.size(); ++index) {
        const MachineState& state = world.machines[index];
        if (!state.removed &&
            !level.machines[index].solids.lets_pass(box.moved(-state.offset), travel, contents::stops_bodies)) {
            return false;
        }
    }
    return level.solids.lets_pass(box, travel, contents::stops_bodies);
}

} // namespace kheper
