#pragma once

#include "render/batches.hpp"

#include <functional>
#include <string>
#include <vector>

namespace kheper {

/// Draws a scene's decals and sparks, in one call. Software runs every branch of a shader for every pixel, so at low
/// quality each family of forms has a shader and a call of its own.
class SparkPass {
public:
    SparkPass(const Path& shaders, const std::string& variant, bool is_low);

    /// `use` puts a shader in use, with the scene's uniforms.
    void draw(const Scene& scene, const Frustum& frustum, const std::function<void(const Shader&)>& use);

private:
    void gather(const Scene& scene, const Frustum& frustum);

    bool is_low_;
    std::vector<Shader> shaders_;
    Mesh mesh_{3, 4, 4};
    Polygons<SparkPoint> polygons_;
    std::vector<std::uint32_t> unsorted_;
};

} // namespace kheper
