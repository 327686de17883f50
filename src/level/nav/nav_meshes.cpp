#include "level/nav/nav_meshes.hpp"

#include "core/hash.hpp"
#include "level/level.hpp"

#include <fmt/core.h>

namespace kheper {

const NavMesh& NavMeshes::for_walker(const Walker& walker, const Level& level) {
    constexpr int bake_version = 1; // To be raised whenever baking changes.
    const std::scoped_lock lock(baking_);
    for (const auto& [size, mesh] : meshes_) {
        if (size == walker) {
            return mesh;
        }
    }
    std::vector<Vec3> places{level.start.feet};
    for (const BodySpawn& spawn : level.spawns) {
        places.push_back(spawn.place.feet);
    }
    for (const WaveRoom& room : level.rooms) {
        std::ranges::transform(room.spawners, std::back_inserter(places), &Place::feet);
    }
    Hasher key;
    key.add(std::array<std::uint64_t, 2>{bake_version, level.identity});
    key.add(walker);
    key.add(places);
    const std::string prefix = fmt::format("nav-{:016x}-", hash_of_all(hash_text(level.name), walker));
    const Path cache = folder_.empty() ? Path() : folder_ / fmt::format("{}{:016x}.nav", prefix, key.digest());
    // Or every save of a map would leave one behind.
    for (const Path& older : files_in(folder_, ".nav")) {
        if (std::error_code in_use; older != cache && older.filename().string().starts_with(prefix)) {
            std::filesystem::remove(older, in_use);
        }
    }
    return meshes_.emplace_back(walker, NavMesh({level.solids, level.hazards}, walker, places, cache)).second;
}

} // namespace kheper
