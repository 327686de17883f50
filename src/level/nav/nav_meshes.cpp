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

std::string NavMeshes::file_name(const Walker& walker, const Level& level) {
    return fmt::format("nav-{:016x}.nav", hash_of_all(hash_text(level.name), walker));
}

const NavMesh* NavMeshes::find(const Walker& walker) {
    const std::scoped_lock lock(sharing_);
    const auto found = std::ranges::find(meshes_, walker, &std::pair<Walker, NavMesh>::first);
    return found != meshes_.end() ? &found->second : nullptr;
}

const NavMesh& NavMeshes::for_walker(const Walker& walker, const Level& level) {
    if (const NavMesh* mesh = find(walker)) {
        return *mesh;
    }
    const std::scoped_lock lock(baking_);
    Task(stages_for({walker}, level)).finish();
    return *find(walker);
}

Stages NavMeshes::stages_for(std::vector<Walker> walkers, const Level& level) {
    std::erase_if(walkers, [this](const Walker& walker) { return find(walker) != nullptr; });
    if (walkers.empty()) {
        return {};
    }
    const auto sets = std::make_shared<std::vector<std::unique_ptr<NavTiles>>>(walkers.size());
    const auto read = [this, sets, walkers, &level](int set) {
        (*sets)[set] =
            std::make_unique<NavTiles>(Terrain{level.solids, level.hazards}, walkers[set], walkers_places(level),
                                       cache_.file(level.name, file_name(walkers[set], level)));
    };
    // Every size of body has the same squares.
    const auto make = [sets] {
        return Stages{Stage::of_jobs(1, sets->size() * sets->front()->count(),
                                     [sets](int job) { (*sets)[job % sets->size()]->make(job / sets->size()); })};
    };
    const auto join = [this, sets, walkers](int set) {
        NavMesh mesh(std::move(*(*sets)[set]));
        const std::scoped_lock lock(sharing_);
        meshes_.emplace_back(walkers[set], std::move(mesh));
    };
    return {Stage::of_jobs(1, walkers.size(), read), Stage::planned(20, make), Stage::of_jobs(1, walkers.size(), join)};
}

} // namespace kheper
