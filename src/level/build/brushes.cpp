#include "level/build/brushes.hpp"

#include "level/build/patches.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

bool is_bounded(const Polyhedron& solid, double farthest) {
    const Box limits = Box{Vec3{}, Vec3{}}.grown(farthest + 1e-3);
    return std::ranges::all_of(solid, [&](const Facet& facet) {
        return std::ranges::all_of(facet.corners, [&](const Vec3& at) { return limits.contains({at, at}); });
    });
}

Surface surface_of(const Facet& facet, const TextureAxes& axes, DefId<MaterialDef> material, bool sky) {
    Surface surface{.points = {}, .material = material, .sky = sky};
    surface.points.reserve(facet.corners.size());
    for (const Vec3& corner : facet.corners) {
        surface.points.push_back({corner, facet.plane.normal, axes.at(corner)});
    }
    return surface;
}

Texture as_used(Texture texture, const BrushUse& use) {
    texture.contents = use.contents.value_or(texture.contents);
    if (use.material) {
        texture.material = use.material;
        texture.foreign = true;
    }
    return texture;
}

void warn_of_brush(LevelDraft& draft, const MapBrush& brush, const Polyhedron& solid) {
    constexpr std::uint32_t ladder = 0x20000000;
    if (std::ranges::any_of(brush.faces, [&](const MapFace& face) {
            return (face.contents & ladder) != 0 || draft.map.textures[face.texture] == "common/ladder";
        })) {
        draft.warn_once(brush.line, std::string(no_ladders));
    }
    if (!is_bounded(solid, editor_reach)) {
        draft.warn_once(brush.line,
                        fmt::format("this brush reaches beyond ±{}, so TrenchBroom would drop it", editor_reach));
    }
}

void add_brush(LevelDraft& draft, const MapBrush& brush, Geometry& into, const BrushUse& use) {
    std::vector<Plane> planes;
    std::vector<Texture> textures;
    std::vector<DefId<MaterialDef>> materials;
    for (const MapFace& face : brush.faces) {
        planes.push_back(face.plane);
        textures.push_back(as_used(with_quake2_contents(draft.textures[face.texture], face.contents, draft.defs), use));
        materials.push_back(material_on(textures.back(), face.plane.normal, draft.defs));
    }
    const Polyhedron solid = carve(planes);
    if (!is_bounded(solid, farthest_coordinate)) {
        const std::string cause = fmt::format("this brush lacks a face, or reaches beyond ±{}", farthest_coordinate);
        throw BadInput({draft.map.path, brush.line, cause});
    }
    warn_of_brush(draft, brush, solid);
    if (solid.size() < 4) {
        draft.level.warnings.push_back({draft.map.path, brush.line, "this brush has no volume, and is left out"});
        return;
    }
    // Between equal claims the lesser contents win, so that a fence with caulked edges is still seen through.
    const auto strength = [](const Texture& texture) { return std::pair(texture.claim, -texture.contents); };
    const Contents filling = std::ranges::max(textures, {}, strength).contents;
    const bool is_liquid = (filling & contents::liquid) != 0;
    if (filling != contents::air) {
        (is_liquid ? into.liquids : into.solids).push_back(make_hull(solid, materials, filling));
    }
    for (const Facet& facet : solid) {
        const Texture& texture = textures[facet.source];
        if (texture.look != Texture::Look::hidden) {
            const TextureAxes axes =
                texture.foreign ? paraxial_axes(facet.plane.normal) : brush.faces[facet.source].axes;
            (is_liquid ? into.liquid_surfaces : into.surfaces)
                .push_back(surface_of(facet, axes, materials[facet.source], texture.look == Texture::Look::sky));
        }
    }
}

} // namespace

void add_brushes(LevelDraft& draft, const MapEntity& entity, Geometry& into, BrushUse use) {
    for (const MapBrush& brush : entity.brushes) {
        add_brush(draft, brush, into, use);
    }
    for (const MapPatch& patch : entity.patches) {
        add_patch(draft, patch, as_used(draft.textures[patch.texture], use), into);
    }
}

DefId<MaterialDef> material_on(const Texture& texture, const Vec3& normal, const Defs& defs) {
    const DefId<MaterialDef> floor = defs[texture.material].on_floors;
    return texture.foreign && floor && normal.z > 0.7 ? floor : texture.material;
}

Surface back_of(Surface surface) {
    std::ranges::reverse(surface.points);
    for (SurfacePoint& point : surface.points) {
        point.normal = -point.normal;
    }
    return surface;
}

} // namespace kheper
