#include "render/batches.hpp"

#include <algorithm>

namespace kheper {
namespace {

constexpr int sheen_rows = 4; // As in surface.glsl.

} // namespace

Frustum::Frustum(const glm::mat4& to_clip, const glm::vec3& eye) : eye_(eye) {
    const glm::mat4 rows = glm::transpose(to_clip);
    sides_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
    for (glm::vec4& side : sides_) {
        side /= glm::length(glm::vec3{side});
    }
}

bool Frustum::sees(const Sphere& sphere) const {
    const glm::vec4 centre{sphere.centre - eye_, 1};
    return std::ranges::all_of(sides_, [&](const glm::vec4& side) { return glm::dot(side, centre) > -sphere.radius; });
}

void Batches::draw(const Scene& scene, std::span<const LevelShape::Chunk> chunks, const Frustum& frustum, Order order) {
    chunks_.clear();
    for (const LevelShape::Chunk& chunk : chunks) {
        if (frustum.sees(chunk.bounds)) {
            chunks_.emplace_back(frustum.distance_to(chunk.bounds) * (order == Order::near_first ? 1.0F : -1.0F),
                                 &chunk);
        }
    }
    std::ranges::sort(chunks_);
    counts_.clear();
    offsets_.clear();
    for (const auto& [distance, chunk] : chunks_) {
        counts_.push_back(chunk->index_count);
        offsets_.push_back(chunk->first_index * sizeof(std::uint32_t));
    }
    texture_.fill(scene.movers);
    texture_.bind(rows_unit);
    scene.level->mesh.draw(counts_, offsets_);
}

void Batches::draw(const Scene& scene, std::span<const Draw> draws, const Frustum& frustum, float fine_within,
                   const Shader& shader) {
    instances_.clear();
    for (const Draw& draw : draws) {
        if (frustum.sees(draw.bounds)) {
            instances_.emplace_back(
                frustum.distance_to(draw.bounds) < fine_within ? &draw.model->fine : &draw.model->coarse, &draw);
        }
    }
    std::ranges::sort(instances_);
    rows_.clear();
    for (const auto& [mesh, draw] : instances_) {
        const Sheen& sheen = draw->sheen;
        rows_.insert(rows_.end(), {{sheen.rim, sheen.opacity}, {sheen.flash, sheen.glow}, draw->light, sheen.livery});
        for (glm::mat4 limb : std::span(scene.limbs).subspan(draw->first_limb, draw->model->limb_count)) {
            limb[3] -= glm::vec4{scene.camera.eye, 0};
            const glm::mat4 rows = glm::transpose(limb);
            rows_.insert(rows_.end(), {rows[0], rows[1], rows[2]});
        }
    }
    texture_.fill(rows_);
    texture_.bind(rows_unit);
    int first_row = 0;
    for (auto first = instances_.begin(); first != instances_.end();) {
        const auto end =
            std::find_if(first, instances_.end(), [&](const auto& next) { return next.first != first->first; });
        const auto count = static_cast<int>(end - first);
        const int rows_each = sheen_rows + 3 * first->second->model->limb_count;
        shader.set("first_row", first_row);
        shader.set("rows_each", rows_each);
        first->first->draw(count);
        first_row += count * rows_each;
        first = end;
    }
}

} // namespace kheper
