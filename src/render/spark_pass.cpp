#include "render/spark_pass.hpp"

#include "render/gl_subset.hpp"

#include <array>
#include <cmath>

namespace kheper {
namespace {

/// As spark.glsl names them, in the order that they are drawn.
constexpr std::array families{"GLOWS", "CLOUDS", "SHELLS", "SHARPS", "RINGS"};

std::size_t family_of(const SparkPoint& point) {
    constexpr std::array<std::size_t, 12> by_form{0, 4, 4, 2, 4, 1, 3, 3, 3, 3, 3, 1};
    static_assert(by_form.size() == static_cast<std::size_t>(SparkForm::smoke) + 1);
    const float code = point.shape.w; // See `code_of`.
    return code < 0 ? by_form[static_cast<std::size_t>(std::fmod(-code, 32.0F) / 2)] : 0;
}

} // namespace

SparkPass::SparkPass(const Path& shaders, const std::string& variant, bool is_low) : is_low_(is_low) {
    std::string all = variant;
    for (const char* family : families) {
        all.append(family).append(" ");
        if (is_low) {
            shaders_.emplace_back(shaders, "glyph spark", variant + family);
        }
    }
    if (!is_low) {
        shaders_.emplace_back(shaders, "glyph spark", all);
    }
}

void SparkPass::gather(const Scene& scene, const Frustum& frustum) {
    polygons_ = scene.decals;
    for (const Spark& spark : scene.sparks) {
        const glm::vec3 middle = (spark.from + spark.to) / 2.0F;
        const glm::vec3 line = spark.to - spark.from;
        if ((spark.is_extra && is_low_) || !frustum.sees({middle, spark.radius + glm::length(line) / 2})) {
            continue;
        }
        const glm::vec3 sight = glm::normalize(middle - scene.camera.eye + 1e-4F);
        const glm::vec3 across = glm::normalize(glm::cross(line + scene.camera.above * 1e-3F, sight)) * spark.radius;
        const glm::vec3 cap = glm::cross(sight, across);
        const float span = glm::length(glm::cross(line, sight)) / spark.radius;
        const glm::vec4 colour{spark.colour, spark.opacity};
        const float code =
            spark.form == SparkForm::glow ? spark.ragged : code_of(spark.form, spark.share, spark.ragged);
        polygons_.add(std::array<SparkPoint, 4>{{{spark.from - cap - across, {-1, -1, span, code}, colour},
                                                 {spark.from - cap + across, {-1, 1, span, code}, colour},
                                                 {spark.to + cap + across, {span + 1, 1, span, code}, colour},
                                                 {spark.to + cap - across, {span + 1, -1, span, code}, colour}}});
    }
}

void SparkPass::draw(const Scene& scene, const Frustum& frustum, const std::function<void(const Shader&)>& use) {
    gather(scene, frustum);
    std::vector<std::uint32_t>& indices = polygons_.indices;
    std::array<int, families.size() + 1> starts{};
    unsorted_.swap(indices);
    indices.clear();
    for (std::size_t family = 0; family < shaders_.size(); ++family) {
        for (const std::uint32_t index : unsorted_) {
            if (!is_low_ || family_of(polygons_.points[index]) == family) {
                indices.push_back(index);
            }
        }
        starts[family + 1] = static_cast<int>(indices.size());
    }
    mesh_.fill(polygons_);
    glDisable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    for (std::size_t family = 0; family < shaders_.size(); ++family) {
        if (starts[family + 1] > starts[family]) {
            use(shaders_[family]);
            mesh_.draw_range(starts[family], starts[family + 1] - starts[family]);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_CULL_FACE);
}

} // namespace kheper
