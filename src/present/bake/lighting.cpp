#include "present/bake/lighting.hpp"

#include "core/hash.hpp"
#include "core/terminal.hpp"
#include "present/light.hpp"
#include "present/look/facade.hpp"
#include "present/look/material_painter.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string cache_prefix(const Level& level) {
    return fmt::format("light-{:016x}-", hash_text(level.name));
}

/// Where it cannot be kept, the only cost is baking again.
void keep(const Image& lightmap, const Path& file, const std::string& prefix) {
    std::error_code ignored;
    for (const Path& older : files_in(file.parent_path(), ".png")) {
        if (older.filename().string().starts_with(prefix)) {
            std::filesystem::remove(older, ignored);
        }
    }
    std::filesystem::create_directories(file.parent_path(), ignored);
    std::ignore = write_png(file, lightmap);
}

Stages bake_and_keep(const BakeSubject& subject, const Path& file, Image& lightmap) {
    Stages stages = light_stages(subject, lightmap);
    if (!file.empty()) {
        stages.push_back(Stage::single(
            2, [&lightmap, file, prefix = cache_prefix(subject.level)] { keep(lightmap, file, prefix); }));
    }
    return stages;
}

} // namespace

std::string Lighting::file_name(const Level& level, const Defs& defs) {
    Hasher key;
    key.add_all(light_bake_version, level.identity, defs[level.sky]);
    for (const MaterialDef& material : defs.table<MaterialDef>().defs) {
        key.add_all(material.name, material.look, material.stands_for, material.on_floors);
    }
    for (const DefId<MaterialDef> material : materials_in(level)) {
        key.add(Facade(defs[material]).is_clear);
    }
    return fmt::format("{}{:016x}.png", cache_prefix(level), key.digest());
}

Stages Lighting::stages_to_cache(const Level& level, const Defs& defs, const Cache& cache) {
    struct Workings {
        Workings(const Level& level, const Defs& defs) : atlas(level, defs), tracer(atlas) {}
        Atlas atlas;
        FaceTracer tracer;
        Image lightmap;
    };
    const CacheFile file = cache.file(level.name, file_name(level, defs));
    if (std::error_code absent;
        std::filesystem::exists(file.shipped, absent) || std::filesystem::exists(file.own, absent)) {
        return {};
    }
    const auto workings = std::make_shared<Workings>(level, defs);
    Stages stages = bake_and_keep({level, defs, workings->atlas, workings->tracer}, file.own, workings->lightmap);
    stages.push_back(Stage::single(0, [workings] {})); // It holds them until the end.
    return stages;
}

Lighting::Lighting(const Level& level, const Defs& defs, const Cache& cache)
    : sky_(defs[level.sky]), atlas_(level, defs), tracer_(atlas_) {
    const auto read_or_bake = [this, &level, &defs, file = cache.file(level.name, file_name(level, defs))] {
        for (const Path& place : {file.shipped, file.own}) {
            coming_ = read_image(place).value_or(Image());
            if (coming_.size == atlas_.size) {
                return Stages();
            }
            if (std::error_code absent; std::filesystem::exists(place, absent)) {
                print_note("{}: is damaged, and is made again", place.string());
            }
        }
        return bake_and_keep({level, defs, atlas_, tracer_}, file.own, coming_);
    };
    task_.emplace(Stages{Stage::planned(1, read_or_bake)}, Task::Priority::spare_time);
    task_->advance({});
}

bool Lighting::collect(bool wait) {
    // With no threads, a slice of each frame.
    const std::chrono::milliseconds slice{has_threads() ? 0 : 4};
    if (task_ && wait) {
        task_->finish();
    }
    if (!task_ || !task_->advance(slice)) {
        return false;
    }
    task_.reset();
    lightmap_ = std::move(coming_);
    return true;
}

double Lighting::brightness_from(const Vec3& eye, const Vec3& ahead, const Vec3& toward_sun) const {
    constexpr int rays = 96;
    const glm::vec3 sunlight = linear(sky_.sun);
    const double open_sky = std::min(0.4 * sky_.sun.strength, 0.7);
    constexpr glm::vec3 luminance{0.3, 0.55, 0.15};
    double sum = 0;
    double weights = 0;
    for (int ray = 0; ray < rays; ++ray) {
        // Fixed in the world, so that turning changes only their weights, and smoothly.
        const double rise = 1 - (2 * ray + 1.0) / rays;
        const Vec3 way = heading_of(137.508 * ray) * std::sqrt(1 - rise * rise) + up * rise;
        const double weight = 0.15 + std::max(dot(way, ahead), 0.0);
        const FaceTracer::Hit hit = lightmap_.pixels.empty() ? FaceTracer::Hit{} : tracer_.cast(eye, way);
        double light = open_sky;
        if (!hit.is_sky()) {
            const glm::vec4 lumel = light_in(lightmap_, hit.face->lumel_at(eye + way * hit.distance));
            light = glm::dot(luminance, glm::vec3{lumel} +
                                            sunlight * lumel.a * static_cast<float>(dot(hit.face->normal, toward_sun)));
        }
        sum += weight * std::min(light, 1.0);
        weights += weight;
    }
    return sum / weights;
}

glm::vec4 Lighting::light_at(const Vec3& point) const {
    constexpr double out_of_touch = 500; // So far above a floor, it is in the open.
    const glm::vec4 in_the_open{linear(sky_.shade) + glm::vec3{0.06, 0.03, 0}, 1};
    const FaceTracer::Hit floor = lightmap_.pixels.empty() ? FaceTracer::Hit{} : tracer_.cast(point, -up, out_of_touch);
    if (floor.is_sky() || floor.face->normal.z <= 0) {
        return in_the_open;
    }
    const glm::vec4 beneath = light_in(lightmap_, floor.face->lumel_at(point - up * floor.distance));
    return glm::mix(beneath, in_the_open,
                    static_cast<float>(glm::smoothstep(0.6 * out_of_touch, out_of_touch, floor.distance)));
}

} // namespace kheper
