#pragma once

#include "level/nav/nav_mesh.hpp"

#include <list>
#include <mutex>

namespace kheper {

struct Level;

/// Where bodies begin or arrive.
std::vector<Vec3> walkers_places(const Level& level);

/// A level's meshes, each baked when a body of its size first needs it. When that is changes no result, so a Level
/// is still immutable to all who use it, on any thread.
class NavMeshes {
public:
    /// Baked meshes are kept in `folder` from one run of the game to the next.
    void keep_in(Path folder) { folder_ = std::move(folder); }

    const NavMesh& for_walker(const Walker& walker, const Level& level);
    [[nodiscard]] std::size_t count() const { return meshes_.size(); }

private:
    std::mutex baking_;
    std::list<std::pair<Walker, NavMesh>> meshes_;
    Path folder_;
};

} // namespace kheper
