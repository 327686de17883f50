#pragma once

#include "core/cache.hpp"
#include "core/files.hpp"
#include "level/nav/bake.hpp"

#include <map>
#include <memory>

class dtNavMesh;      // NOLINT(readability-identifier-naming): Detour's name
class dtNavMeshQuery; // NOLINT(readability-identifier-naming): Detour's name

namespace kheper {

/// The tiles of one mesh, while they are read from a cache or baked.
class NavTiles {
public:
    /// Covers the ground near any of `places`. A tile whose brushes are unchanged comes from `cache`. The terrain must
    /// outlive it.
    NavTiles(const Terrain& terrain, const Walker& walker, std::span<const Vec3> places, CacheFile cache);

    [[nodiscard]] std::size_t count() const { return wanted_.size(); }
    /// To be called once for each tile, on any thread.
    void make(std::size_t index);
    /// After that. Brings the cache up to date, and returns how many tiles it lacked.
    [[nodiscard]] int keep() const;
    [[nodiscard]] std::vector<std::string> take() { return std::move(tiles_); }

private:
    Terrain terrain_;
    Walker walker_;
    CacheFile cache_;
    std::map<std::uint64_t, std::string> known_; ///< By key.
    std::vector<glm::ivec2> wanted_;
    std::vector<std::uint64_t> keys_;
    std::vector<std::string> tiles_;
};

/// Where one size of body can walk. Immutable.
class NavMesh {
public:
    /// Every tile must have been made.
    explicit NavMesh(NavTiles made);

    [[nodiscard]] const dtNavMesh& detour() const { return *mesh_; }
    /// Rather than read from the cache.
    [[nodiscard]] int tiles_baked() const { return tiles_baked_; }
    /// Of the tiles as they were baked.
    [[nodiscard]] std::uint64_t identity() const { return identity_; }
    /// The corners of each polygon. A link has two.
    [[nodiscard]] std::vector<std::vector<Vec3>> outlines() const;

private:
    std::vector<std::string> tiles_; ///< Detour works in these bytes.
    std::shared_ptr<dtNavMesh> mesh_;
    int tiles_baked_ = 0;
    std::uint64_t identity_ = 0;
};

/// The next few corners of a way, as plain data that a world can hold.
struct NavPath {
    std::array<Vec3, 8> corners{};
    int count = 0;
    std::uint8_t links = 0; ///< A bit for each corner at which a drop or leap begins.
    bool reaches = false;   ///< Whether the whole way gets to the goal.
    bool goes_on = false;   ///< Whether there are more corners than these.
};

/// Searches meshes. It holds working memory and no result, and serves one thread.
class PathFinder {
public:
    PathFinder();

    /// No corners if `from` is off the mesh. If `to` cannot be reached, leads as near as it can.
    NavPath find(const NavMesh& mesh, const Vec3& from, const Vec3& to);

private:
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
};

} // namespace kheper
