// A .map file as written: Standard, Valve 220, Quake 2 and Quake 3, decided face by face. Text is bytes.
#pragma once

#include "core/error.hpp"
#include "level/plane.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace kheper {

inline constexpr std::size_t most_map_megabytes = 256;
inline constexpr std::size_t most_brushes = 500'000;
inline constexpr std::size_t most_brush_faces = 256;
inline constexpr std::size_t most_entities = 100'000;
inline constexpr int most_patch_side = 65;
/// Where TrenchBroom's world ends. The game's goes on farther.
inline constexpr int editor_reach = 32768;

/// Turns a place into texels.
struct TextureAxes {
    Vec3 u{};
    Vec3 v{};
    Vec2 shift{};

    [[nodiscard]] Vec2 at(const Vec3& point) const { return Vec2{dot(u, point), dot(v, point)} + shift; }
};

/// Projects along the nearest axis and then turns, as Quake's Standard format does. Unturned, it gives level courses
/// that run on across neighbouring faces, which suits a stand-in material.
TextureAxes paraxial_axes(const Vec3& normal, double rotation = 0);

struct MapFace {
    Plane plane; ///< Its normal is zero if the three points are in a line.
    TextureAxes axes;
    int texture = 0;            ///< In MapFile::textures.
    std::uint32_t contents = 0; ///< Quake 2's flags.
};

struct MapBrush {
    int line = 0;
    std::vector<MapFace> faces;
};

struct MapPatch {
    int line = 0;
    int texture = 0;
    int rows = 0;
    int columns = 0;
    std::vector<Vec3> controls; ///< Row after row.
};

struct MapKey {
    std::string name;
    std::string value;
    int line = 0;
};

struct MapEntity {
    int line = 0;
    std::vector<MapKey> keys;
    std::vector<MapBrush> brushes;
    std::vector<MapPatch> patches;

    /// The last of that name, as in Quake; null if there is none.
    [[nodiscard]] const MapKey* find(std::string_view name) const;
    [[nodiscard]] std::string_view value(std::string_view name) const;
};

struct MapFile {
    std::string path;
    std::vector<MapEntity> entities;
    std::vector<std::string> textures; ///< In lower case.
    /// Its faces have the flags of Quake 2 and Quake 3, where some entities' flags mean other things than in Quake.
    bool is_after_quake = false;
};

Result<MapFile> parse_map(std::string_view text, const std::string& path);

} // namespace kheper
