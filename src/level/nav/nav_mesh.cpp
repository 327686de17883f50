#include "level/nav/nav_mesh.hpp"

#include "core/hash.hpp"
#include "core/terminal.hpp"
#include "level/nav/tile_choice.hpp"

#include <fmt/core.h>
#include <recastnavigation/DetourNavMesh.h>

#include <bit>
#include <map>
#include <sstream>

namespace kheper {
namespace {

using TilesByKey = std::map<std::uint64_t, std::string>;

/// A cache file is a checksum of the rest, then each tile's key, length and bytes.
std::string checksum_of(std::string_view body) {
    return fmt::format("{:016x}", hash_text(body));
}

void write_cache(const Path& file, std::span<const std::uint64_t> keys, std::span<const std::string> tiles) {
    std::string body;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        body += fmt::format("{} {}:{}", keys[index], tiles[index].size(), tiles[index]);
    }
    // Where it cannot be kept, the only cost is baking again.
    std::ignore = write_file_and_folders(file, checksum_of(body) + body);
}

TilesByKey read_cache(const Path& file) {
    const std::string bytes = read_file(file, 1024).value_or("");
    const std::string body = bytes.substr(std::min<std::size_t>(bytes.size(), 16));
    TilesByKey tiles;
    const bool is_sound = bytes.starts_with(checksum_of(body));
    if (!is_sound && !bytes.empty()) {
        print_note("{}: is damaged, and is made again", file.string());
    }
    std::istringstream stream(is_sound ? body : "");
    std::uint64_t key = 0;
    for (std::size_t size = 0; stream >> key >> size && stream.get() == ':' && size <= body.size();) {
        stream.read(tiles[key].assign(size, '\0').data(), static_cast<std::streamsize>(size));
    }
    return tiles;
}

} // namespace

NavTiles::NavTiles(const Terrain& terrain, const Walker& walker, std::span<const Vec3> places, CacheFile cache)
    : terrain_(terrain), walker_(walker), cache_(std::move(cache)), known_(read_cache(cache_.shipped)),
      wanted_(choose_tiles(terrain.solids, places).tiles), keys_(wanted_.size()), tiles_(wanted_.size()) {
    known_.merge(read_cache(cache_.own));
}

void NavTiles::make(std::size_t index) {
    const TileSource source(terrain_, walker_, wanted_[index]);
    const auto cached = known_.find(source.key());
    keys_[index] = source.key();
    tiles_[index] = cached != known_.end() ? cached->second : source.bake();
}

int NavTiles::keep() const {
    const auto baked = std::ranges::count_if(keys_, [&](std::uint64_t key) { return !known_.contains(key); });
    if (baked > 0 && !cache_.own.empty()) {
        write_cache(cache_.own, keys_, tiles_);
    }
    return static_cast<int>(baked);
}

NavMesh::NavMesh(NavTiles made) : mesh_(dtAllocNavMesh(), dtFreeNavMesh), tiles_baked_(made.keep()) {
    tiles_ = made.take();
    std::erase(tiles_, "");

    constexpr int reference_room = 1 << 22;
    const auto tiles = static_cast<int>(std::bit_ceil(std::max<std::size_t>(tiles_.size(), 2)));
    const dtNavMeshParams params{{0, 0, 0}, nav_tile_size, nav_tile_size, tiles, reference_room / tiles};
    mesh_->init(&params);
    Hasher hasher;
    for (std::string& tile : tiles_) {
        hasher.add(hash_text(tile));
        auto* bytes = reinterpret_cast<unsigned char*>(tile.data());
        if (dtStatusFailed(mesh_->addTile(bytes, static_cast<int>(tile.size()), 0, 0, nullptr))) {
            print_note(
                "kheper: a square of the navigation mesh has more than {} polygons, so enemies walk straight there",
                params.maxPolys);
        }
    }
    identity_ = hasher.digest();
}

std::vector<std::vector<Vec3>> NavMesh::outlines() const {
    std::vector<std::vector<Vec3>> outlines;
    for (int index = 0; index < detour().getMaxTiles(); ++index) {
        const dtMeshTile& tile = *detour().getTile(index);
        for (const dtPoly& polygon : std::span(tile.polys, tile.header != nullptr ? tile.header->polyCount : 0)) {
            std::vector<Vec3>& outline = outlines.emplace_back();
            for (const std::ptrdiff_t corner : std::span(std::begin(polygon.verts), polygon.vertCount)) {
                outline.push_back(from_recast(&tile.verts[3 * corner]));
            }
        }
    }
    return outlines;
}

} // namespace kheper
