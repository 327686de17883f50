// Getting somewhere: walkers by the navigation mesh, flyers straight or by waypoints.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

struct Stride {
    Vec3 way{};               ///< No longer than 1.
    bool is_surveyed = false; ///< It follows a path, so it need not be checked for drops.
    bool leaps = false;
};

/// These two give nothing for a body that flies, is rooted or has no brain.
std::optional<Walker> walker_for(const Defs& defs, DefId<BodyDef> body, DefId<BrainDef> brain);
const NavMesh* mesh_for(const Level& level, const Defs& defs, DefId<BodyDef> body, DefId<BrainDef> brain);

/// Replaces the body's path with one to `goal`. False if this tick's budget of plans is spent.
bool plan_path(const Sim& sim, Body& body, const Vec3& goal);

/// This tick's stride toward `goal`, a place about waist high. Keeps `mind.progress` up to date.
Stride go_to(const Sim& sim, Body& body, const Vec3& goal, double near_enough);

} // namespace kheper
