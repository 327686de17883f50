#include "level/nav/nav_meshes.hpp"

#include "core/hash.hpp"
#include "level/level.hpp"

#include <fmt/core.h>

namespace kheper {

std::vector<Vec3> walkers_places(const Level& level) {
    std::vector<Vec3> places{level.start.feet};
    for (const BodySpawn& spawn : level.spawns) {
        places.push_back(spawn.place.feet);
    }
    for (const WaveRoom& room : level.rooms) {
        std::ranges::transform(room.spawners, std::back_inserter(places),
                               [](const Spawner& spawner) { return spawner.place.feet; });
    }
    return places;
}

const NavMesh& NavMeshes::for_walker(const Walker& walker, const Level& level) {
    const std::scoped_lock lock(baking_);
    for (const auto& [size, mesh] : meshes_) {
        if (size == walker) {
            return mesh;
        }
    }
    const std::string name = fmt::format("nav-{:016x}.nav", hash_of_all(hash_text(level.name), walker));
    const Path cache = folder_.empty() ? Path() : folder_ / name;
    return meshes_.emplace_back(walker, NavMesh({level.solids, level.hazards}, walker, walkers_places(level), cache))
        .second;
}

} // namespace kheper
