#include "bots/solver/lattice.hpp"

#include "core/parallel.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

constexpr double most_cells = 500'000;
constexpr double least_cell_side = 32;
constexpr double knee_height = 14;
constexpr float bottomless = 1e4F;

/// Small enough for any duct, and too large for a crack.
Box probe_at(const Vec3& point) {
    return Box{point, point}.grown(9);
}

Box region_worth_covering(const Level& level, const Defs& defs) {
    Box placed{level.start.feet, level.start.feet};
    for (const Trigger& trigger : level.triggers) {
        // A killing floor may be far wider than the level.
        placed.add(trigger.kind == Trigger::Kind::hurt ? Box{} : trigger.volume.bounds());
    }
    for (const Machine& machine : level.machines) {
        placed.add(machine.solids.bounds());
    }
    for (const BodySpawn& spawn : level.spawns) {
        placed.add(spawn.place.feet);
    }
    for (const Vec3& hint : level.route_hints) {
        placed.add(hint);
    }
    const Box around = placed.grown({2048, 2048, 768});
    Box whole = level.bounds.swept(up * 256.0);
    whole.add(placed.grown(least_cell_side));
    Box region{glm::max(around.min, whole.min), glm::min(around.max, whole.max)};
    if (defs[level.mode].is_side_on()) {
        region.min.y = level.start.feet.y - least_cell_side / 2;
        region.max.y = level.start.feet.y + least_cell_side / 2;
    }
    return region;
}

bool is_deadly(const Level& level, const Vec3& point) {
    constexpr double deadly_harm = 50;
    return std::ranges::any_of(level.triggers, [&](const Trigger& trigger) {
        return trigger.kind == Trigger::Kind::hurt && trigger.amount >= deadly_harm && trigger.wiring.name == 0 &&
               trigger.volume.contents_at(point) != contents::air;
    });
}

/// Whether a lift, a train or a bridge can be underfoot there.
bool is_served(const Level& level, const Vec3& point, double reach) {
    return std::ranges::any_of(level.machine_reaches,
                               [&](const Box& path) { return path.touches({point - up * reach, point}); });
}

} // namespace

Lattice::Lattice(const Level& level, const Defs& defs, const World& world, int threads)
    : level_(level), region_(region_worth_covering(level, defs)), side_(least_cell_side) {
    const auto counts = [&] { return glm::ceil(region_.size() / side_); };
    while (counts().x * counts().y * counts().z > most_cells) {
        side_ += 4;
    }
    size_ = counts();
    cells_.resize(static_cast<std::size_t>(size_.x) * size_.y * size_.z);
    for (const auto pass : {&Lattice::find_point, &Lattice::find_ways}) {
        in_parallel(size_.y * size_.z, threads, [&](int row, int /*worker*/) {
            for (int x = 0; x < size_.x; ++x) {
                (this->*pass)(row * size_.x + x);
            }
        });
    }
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
        weigh(cell);
    }
    for (const Trigger& trigger : level.triggers) {
        if (trigger.destination && !trigger.volume.bounds().empty()) {
            link(trigger.volume.bounds(), trigger.destination->feet + up * knee_height);
        }
    }
    for (const Trigger& cannon : level.triggers) {
        if (cannon.kind == Trigger::Kind::cannon) {
            link(cannon.volume.bounds(), cannon.volume.bounds().centre() + cannon.velocity);
        }
    }
    link_by_sight(defs, world, threads);
    std::ranges::sort(links_, {}, [](const Link& link) { return std::tuple(link.to, link.from, link.cost); });
    for (const Link& link : links_) {
        cells_[link.to].ends_links = true;
    }
}

bool Lattice::stops_probe(const HullTree& solids, const Vec3& from, const Vec3& to) {
    Contact contact;
    return solids.sweep(probe_at(from), to - from, contents::stops_bodies, contact);
}

glm::ivec3 Lattice::place_of(const Vec3& point) const {
    return glm::clamp((point - region_.min) / side_, Vec3{}, Vec3{size_ - 1});
}

glm::ivec3 Lattice::place_of(int cell) const {
    return {cell % size_.x, cell / size_.x % size_.y, cell / size_.x / size_.y};
}

std::vector<int> Lattice::open_cells_in(const Box& box) const {
    std::vector<int> found;
    const glm::ivec3 low = place_of(box.min);
    const glm::ivec3 high = place_of(box.max);
    for (glm::ivec3 place = low; place.z <= high.z; ++place.z) {
        for (place.y = low.y; place.y <= high.y; ++place.y) {
            for (place.x = low.x; place.x <= high.x; ++place.x) {
                if (cells_[index_of(place)].open) {
                    found.push_back(index_of(place));
                }
            }
        }
    }
    return found;
}

bool Lattice::is_in_sight(int cell, const Vec3& point) const {
    Contact wall;
    return !level_.solids.cast(point_of(cell), point - point_of(cell), contents::stops_bodies, wall);
}

void Lattice::find_point(int cell) {
    constexpr std::array thirds{0.0, -1.0 / 3, 1.0 / 3};
    const Vec3 centre = region_.min + (Vec3{place_of(cell)} + 0.5) * side_;
    for (int sample = 0; sample < 27; ++sample) {
        Vec3 point = centre + Vec3{thirds[sample / 3 % 3], thirds[sample / 9], thirds[sample % 3]} * side_;
        if (level_.solids.overlaps(probe_at(point), contents::stops_bodies)) {
            continue;
        }
        // Near the floor, it sees under a low door.
        const double drop = point.z - centre.z + side_ / 2;
        if (Contact floor; level_.solids.sweep(probe_at(point), -up * drop, contents::stops_bodies, floor)) {
            point.z -= std::max(drop * floor.fraction - knee_height / 2, 0.0);
        }
        const bool deadly = is_deadly(level_, point);
        cells_[cell] = {.point = point, .height = deadly ? bottomless : 0, .open = !deadly};
        return;
    }
}

void Lattice::find_ways(int cell) {
    for (int axis = 0; axis < 3 && cells_[cell].open; ++axis) {
        const int other = cell + stride(axis);
        if (place_of(cell)[axis] + 1 == size_[axis] || !cells_[other].open) {
            continue;
        }
        // Up a stair, the straight line cuts the edge of a step.
        const Vec3 from = point_of(cell);
        const Vec3 to = point_of(other);
        const Vec3 bend = from.z < to.z ? Vec3{from.x, from.y, to.z} : Vec3{to.x, to.y, from.z};
        if (!stops_probe(level_.solids, from, to) ||
            (!stops_probe(level_.solids, from, bend) && !stops_probe(level_.solids, bend, to))) {
            cells_[cell].ways |= 1U << axis;
        }
    }
}

/// The cell beneath must have been weighed.
void Lattice::weigh(int cell) {
    Cell& here = cells_[cell];
    if (!here.open) {
        return;
    }
    const glm::ivec3 place = place_of(cell);
    const Contents liquid = level_.liquids.contents_at(here.point);
    if (place.z == 0) {
        Contact floor;
        here.height = level_.solids.cast(here.point, -up * side_, contents::stops_bodies, floor) ? 0 : bottomless;
    } else if (const Cell& below = cells_[cell - stride(2)]; (below.ways & 4U) != 0 || !below.open) {
        here.height = below.height + (below.open ? static_cast<float>(side_) : 0);
    }
    if (here.height > 0 && (liquid != contents::air || is_served(level_, here.point, side_))) {
        here.height = 0;
    }
    const bool has_wall =
        place.x > 0 && place.y > 0 && place.x + 1 < size_.x && place.y + 1 < size_.y &&
        (here.ways & cells_[cell - 1].ways & 1U) + (here.ways & cells_[cell - size_.x].ways & 2U) != 3;
    here.toll = std::min(1 + here.height / 200, has_wall ? 2.0F : 3.0F);
    here.toll += liquid != contents::air ? 0.6F : 0;
    here.toll += level_.hazards.contents_at(here.point) != contents::air ? 5 : 0;
}

void Lattice::link(const Box& entrance, const Vec3& exit) {
    for (const int to : open_cells_in(Box{exit, exit}.grown(side_ / 2))) {
        for (const int from : open_cells_in(entrance.grown(side_ / 4))) {
            if (is_in_sight(to, exit) && is_in_sight(from, entrance.centre())) {
                links_.push_back({to, from, static_cast<float>(side_)});
            }
        }
    }
}

std::vector<Lattice::Link> Lattice::links_by_sight(const Vec3& target, const World& world, double range,
                                                   Contents mask) const {
    constexpr double eye_above_knee = 30;
    std::vector<Link> links;
    const std::vector<int> near = open_cells_in(Box{target, target}.grown(side_ / 2));
    const auto to = std::ranges::find_if(near, [&](int cell) { return is_in_sight(cell, target); });
    for (const int from : to == near.end() ? std::vector<int>() : open_cells_in(Box{target, target}.grown(range))) {
        const Vec3 eye = point_of(from) + up * eye_above_knee;
        // Dearer than walking, so that it bends no way but one that crosses a gap or a window.
        if (const double gap = distance(eye, target);
            cells_[from].height == 0 && gap < 0.95 * range && !cast_at_level(level_, world, eye, target - eye, mask)) {
            links.push_back({*to, from, static_cast<float>(200 + 1.3 * gap)});
        }
    }
    return links;
}

/// To each enemy for a hack, and to each vantage for a blink.
void Lattice::link_by_sight(const Defs& defs, const World& world, int threads) {
    constexpr int most = 128;
    const double range = defs.rules.hack.range;
    const int hosts = std::min(static_cast<int>(world.bodies.size()) - 1, most);
    std::vector<std::vector<Link>> found(hosts + std::min<std::size_t>(level_.vantages.size(), most));
    in_parallel(static_cast<int>(found.size()), threads, [&](int job, int /*worker*/) {
        found[job] =
            job < hosts
                ? links_by_sight(box_of(world.bodies[job + 1], defs).centre(), world, range, contents::stops_hack)
                : links_by_sight(level_.vantages[job - hosts] + up * 44.0, world, range / 2, contents::stops_bodies);
    });
    std::ranges::copy(found | std::views::join, std::back_inserter(links_));
}

int Lattice::best_cell_near(const Vec3& point, const Distances& distances) const {
    int best = -1;
    double least = infinity;
    for (int corner = 0; corner < 8; ++corner) {
        const int cell = index_of(place_of(point + (Vec3{corner % 2, corner / 2 % 2, corner / 4} - 0.5) * side_));
        const double left = distances.left[cell] + distance(point, point_of(cell)) * cells_[cell].toll;
        if (left < least && is_in_sight(cell, point)) {
            best = cell;
            least = left;
        }
    }
    return best;
}

} // namespace kheper
