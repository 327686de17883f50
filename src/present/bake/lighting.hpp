#pragma once

#include "core/cache.hpp"
#include "core/task.hpp"
#include "present/bake/light_bake.hpp"

namespace kheper {

/// A level's baked light, which is fetched from the cache or baked while play goes on without it.
class Lighting {
public:
    /// `level` and `defs` must outlive it.
    Lighting(const Level& level, const Defs& defs, const Cache& cache);

    /// They bake it into the cache, unless it is there. All three must outlive them.
    static Stages stages_to_cache(const Level& level, const Defs& defs, const Cache& cache);
    static std::string file_name(const Level& level, const Defs& defs);

    /// True once, when the lightmap has arrived. It never waits, unless told to.
    bool collect(bool wait = false);

    [[nodiscard]] const Atlas& atlas() const { return atlas_; }
    [[nodiscard]] const FaceTracer& tracer() const { return tracer_; }
    /// Empty until it is collected.
    [[nodiscard]] const Image& lightmap() const { return lightmap_; }
    /// For something that moves, as Draw::light: that of the floor beneath it.
    [[nodiscard]] glm::vec4 light_at(const Vec3& point) const;

    /// How strong the light is on all that can be seen from there, on average and mostly ahead.
    [[nodiscard]] double brightness_from(const Vec3& eye, const Vec3& ahead, const Vec3& toward_sun) const;

private:
    const SkyDef& sky_;
    Atlas atlas_;
    FaceTracer tracer_;
    Image lightmap_;
    Image coming_;
    std::optional<Task> task_; ///< Last, so that it is stopped first.
};

} // namespace kheper
