// What there is to run into: the level, its machines where they are now, and bodies.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

struct Touch : Contact {
    int machine = -1;
    BodyId body = BodyId::none;
    int prop = -1;
    int projectile = -1;

    /// A brush or a machine.
    [[nodiscard]] bool is_level() const { return body == BodyId::none && prop < 0 && projectile < 0; }
};

/// The world as one body's box meets it. This is all that movement sees.
class Space {
public:
    Space(const Sim& sim, const Body& self);

    /// For the machine that is itself doing the moving: makes it, and all bodies, no obstacle.
    void disregard_machine_and_bodies(int machine) { shover_ = machine; }

    [[nodiscard]] Touch sweep(const Box& box, const Vec3& travel);
    /// Of the level and its machines. Bodies do not count: two that overlap can walk apart.
    [[nodiscard]] bool is_clear(const Box& box) const;
    [[nodiscard]] bool is_unoccupied(const Box& box) const;
    /// In order, all that touch `region` and some that do not. Good until the next sweep.
    [[nodiscard]] std::span<const int> triggers_near(const Box& region);

    /// Whether that box rests on a floor of the level itself, exactly, and out of any liquid.
    [[nodiscard]] bool holds_up(const Box& box, double least_floor_z);
    [[nodiscard]] Contents liquid_at(const Vec3& point) const;
    [[nodiscard]] Vec3 velocity_of(const Footing& footing) const;
    [[nodiscard]] double friction_of(const Footing& footing) const;

private:
    void gather(const Box& needed);
    [[nodiscard]] bool passes_through(const Body& other) const;
    void gather_bodies(const Box& needed);
    void sweep_hull(const NearbyHulls::Entry& entry, const Box& box, const Vec3& travel, Touch& nearest) const;
    void sweep_other(const NearbyHulls::Entry& entry, const Box& box, const Vec3& travel, Touch& nearest) const;

    const Sim& sim_;
    const Body& self_;
    NearbyHulls& nearby_;
    PackedBox bodies_region_; ///< No other body moves while a Space is in use, so one search serves most of its sweeps.
    int shover_ = -1;
};

/// The first brush or machine with any of `mask` on a line.
Touch cast_at_level(const Level& level, const World& world, const Vec3& from, const Vec3& travel, Contents mask);

/// The first brush or machine that stops a box.
Touch sweep_level(const Level& level, const World& world, const Box& box, const Vec3& travel);

/// For `find_room`: `HullTree::lets_pass`, of every brush and machine.
struct OpenWay {
    const Level& level;
    const World& world;

    bool operator()(const Box& box, const Vec3& travel) const;
};

} // namespace kheper
