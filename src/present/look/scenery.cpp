#include "present/look/scenery.hpp"

#include "present/light.hpp"
#include "present/look/material_images.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace kheper {
namespace {

std::vector<DefId<MaterialDef>> materials_in(const Level& level) {
    std::vector<DefId<MaterialDef>> used;
    const auto note = [&](const std::vector<Surface>& surfaces) {
        for (const Surface& surface : surfaces) {
            if (std::ranges::find(used, surface.material) == used.end()) {
                used.push_back(surface.material);
            }
        }
    };
    note(level.surfaces);
    for (const Machine& machine : level.machines) {
        note(machine.surfaces);
    }
    return used;
}

Materials upload(const std::vector<DefId<MaterialDef>>& used, const Defs& defs, const Patterns& patterns) {
    std::vector<MaterialDef::Look> looks(used.size());
    std::ranges::transform(used, looks.begin(), [&](DefId<MaterialDef> id) { return defs[id].look; });
    return Materials(paint_materials(looks, patterns));
}

} // namespace

Scenery::Scenery(const Level& level, const Defs& defs, const Patterns& patterns)
    : level_(level), defs_(defs), layers_(materials_in(level)), materials_(upload(layers_, defs, patterns)),
      fixed_(build(level.surfaces)) {
    for (const Machine& machine : level.machines) {
        machines_.push_back(build(machine.surfaces));
    }
}

Scenery::Piece Scenery::build(const std::vector<Surface>& surfaces) const {
    std::vector<Vertex> solid;
    std::vector<Vertex> glazing;
    std::vector<Vertex> sky;
    std::vector<Vertex> corners;
    for (const Surface& surface : surfaces) {
        const MaterialDef::Look& look = defs_[surface.material].look;
        const auto layer = static_cast<double>(std::ranges::find(layers_, surface.material) - layers_.begin());
        corners.clear();
        for (const SurfacePoint& point : surface.points) {
            corners.push_back({.position = point.position,
                               .normal = point.normal,
                               .texture = Vec3{point.texel / look.size, layer},
                               .glow = static_cast<float>(look.glow),
                               .gloss = static_cast<float>(look.gloss)});
        }
        std::vector<Vertex>& drawn = look.opacity < 1 ? glazing : solid;
        add_polygon(surface.sky ? sky : drawn, corners);
    }
    return {Mesh(solid), Mesh(glazing), Mesh(sky)};
}

void Scenery::add_to(Scene& scene, const World& world, double lag) const {
    const auto add = [&](const Piece& piece, const glm::mat4& place) {
        scene.solids.push_back({&piece.solid, place});
        scene.glazing.push_back({&piece.glazing, place});
        scene.sky_faces.push_back({&piece.sky, place});
    };
    add(fixed_, glm::mat4{1});
    for (std::size_t index = 0; index < machines_.size(); ++index) {
        if (const MachineState& state = world.machines[index]; !state.removed) {
            add(machines_[index], glm::translate(glm::mat4{1}, glm::vec3{state.offset - state.velocity * lag}));
        }
    }
    // Quake's lights fall off in a straight line and ours on a curve, so ours reach farther to fill the same room.
    for (const Light& light : level_.lights) {
        scene.lights.push_back({light.position, static_cast<float>(light.reach * 1.5), linear(light.colour, 1.6)});
    }
    scene.materials = &materials_;
    scene.toward_sun = axes_of(level_.sun).forward;
    scene.ground_height = static_cast<float>(level_.fog_height.value_or(level_.bounds.min.z));
}

} // namespace kheper
