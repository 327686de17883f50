#include "present/look/scenery.hpp"

#include "present/light.hpp"
#include "present/look/facade.hpp"
#include "present/look/material_painter.hpp"

#include <map>

namespace kheper {
namespace {

Sphere sphere_around(const Box& box) {
    return {box.centre(), static_cast<float>(length(box.size()) / 2)};
}

} // namespace

Sky sky_of(const SkyDef& sky, const Aim& sun) {
    return {.toward_sun = axes_of(sun).forward,
            .sun = linear(sky.sun),
            .shade = linear(sky.shade),
            .sunward = linear(sky.sunward),
            .horizon = linear(sky.horizon),
            .zenith = linear(sky.zenith),
            .weather = {sky.clouds, sky.stars, sky.haze, sky.pyramids}};
}

Scenery::Scenery(const Level& level, const Defs& defs, const MaterialPainter& painter, const Cache& cache)
    : level_(level), defs_(defs), layers_(materials_in(level)), materials_(painter.upload(layers_, defs)),
      lighting_(level, defs, cache) {
    build_shape();
}

void Scenery::build_shape() {
    constexpr double chunk_side = 640;
    const Atlas& atlas = lighting_.atlas();
    std::map<std::tuple<std::vector<LevelShape::Chunk>*, int, int, int>, std::vector<const Face*>> chunks;
    for (const Face& face : atlas.faces) {
        std::vector<LevelShape::Chunk>& drawn = face.is_clear ? shape_.glazing : shape_.solid;
        const glm::ivec2 cell =
            face.mover == 0 ? glm::ivec2{glm::floor(face.bounds.centre() / chunk_side)} : glm::ivec2{};
        chunks[{face.surface->sky ? &shape_.sky : &drawn, face.mover, cell.x, cell.y}].push_back(&face);
    }
    const Facades facades(defs_);
    Polygons<LevelPoint> polygons;
    std::vector<LevelPoint> corners;
    for (const auto& [key, faces] : chunks) {
        const auto first = static_cast<int>(polygons.indices.size());
        Box bounds;
        for (const Face* face : faces) {
            const MaterialDef::Look& look = defs_[face->surface->material].look;
            const auto layer =
                static_cast<double>(std::ranges::find(layers_, face->surface->material) - layers_.begin());
            const auto in_atlas = [&](const Vec2& lumel) { return (lumel + 0.5) / Vec2{atlas.size}; };
            corners.clear();
            for (const SurfacePoint& point : face->surface->points) {
                corners.push_back({.position = point.position,
                                   .normal = point.normal,
                                   .texture = Vec3{point.texel / facades[face->surface->material].repeat, layer},
                                   .glow = static_cast<float>(look.glow),
                                   .gloss = static_cast<float>(look.gloss),
                                   .metal = static_cast<float>(look.metal),
                                   .mover = static_cast<float>(face->mover),
                                   .lightmap = in_atlas(face->lumel_at(point.position)),
                                   .chart = {in_atlas(face->corner), in_atlas(face->corner + face->size - 1)}});
            }
            polygons.add(corners);
            bounds.add(face->mover == 0 ? face->bounds : level_.machine_reaches[face->mover - 1]);
        }
        std::get<0>(key)->push_back({sphere_around(bounds), first, static_cast<int>(polygons.indices.size()) - first});
        if (std::get<0>(key) == &shape_.glazing &&
            std::ranges::any_of(faces, [&](const Face* face) { return facades[face->surface->material].has_holes; })) {
            shape_.cut.push_back(shape_.glazing.back());
        }
    }
    shape_.mesh.fill(polygons);
}

void Scenery::wait_for_light() {
    if (lighting_.collect(true)) {
        lightmap_.fill(lighting_.lightmap());
    }
    lit_since_.emplace();
}

/// As an eye does, so that a tomb is dim and not black. It never darkens the open air.
void Scenery::adapt_to_light(Scene& scene) {
    constexpr double comfortable = 0.34;
    constexpr double half_life = 0.35; // s
    const double brightness = lighting_.brightness_from(scene.camera.eye, scene.camera.forward, scene.sky.toward_sun);
    const double wanted = std::clamp(std::pow(comfortable / (brightness + 1e-3), 0.85), 1.0, 5.0);
    const double waited = std::abs(scene.time - std::exchange(exposed_at_, scene.time));
    exposure_ = exposure_ == 0 ? wanted : glm::mix(wanted, exposure_, std::exp2(-waited / half_life));
    scene.exposure = glm::mix(1.0F, static_cast<float>(exposure_), scene.baked);
}

void Scenery::add_to(Scene& scene, const World& world, double lag) {
    constexpr std::chrono::duration<float> dawning{0.4F};
    const auto now = std::chrono::steady_clock::now();
    if (lighting_.collect()) {
        lightmap_.fill(lighting_.lightmap());
        lit_since_ = now;
        forget();
    }
    scene.movers.emplace_back(0, 0, 0, 1);
    for (const MachineState& state : world.machines) {
        scene.movers.emplace_back(state.offset - state.velocity * lag, state.removed ? 0 : 1);
    }
    scene.level = &shape_;
    scene.materials = &materials_;
    scene.lightmap = &lightmap_;
    scene.baked = lit_since_ ? std::min((now - *lit_since_) / dawning, 1.0F) : 0;
    scene.sky = sky_of(defs_[level_.sky], level_.sun);
    scene.ground_height = static_cast<float>(level_.fog_height.value_or(level_.bounds.min.z));
    adapt_to_light(scene);
}

} // namespace kheper
