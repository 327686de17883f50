#pragma once

#include "core/task.hpp"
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
    /// Baked meshes are kept there from one run of the game to the next.
    void keep_in(Cache cache) { cache_ = std::move(cache); }

    const NavMesh& for_walker(const Walker& walker, const Level& level);
    /// Makes those of these meshes that are not yet made. The level must outlive the stages.
    [[nodiscard]] Stages stages_for(std::vector<Walker> walkers, const Level& level);
    [[nodiscard]] std::size_t count() const { return meshes_.size(); }

    [[nodiscard]] static std::string file_name(const Walker& walker, const Level& level);

private:
    [[nodiscard]] const NavMesh* find(const Walker& walker);

    std::mutex baking_;  ///< So that threads which want the same mesh do not each bake it.
    std::mutex sharing_; ///< Of `meshes_`.
    std::list<std::pair<Walker, NavMesh>> meshes_;
    Cache cache_;
};

} // namespace kheper
