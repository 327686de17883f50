#include "render/batches.hpp"

#include "render/gl_subset.hpp"

#include <algorithm>
#include <ranges>

namespace kheper {
namespace {

constexpr int sheen_rows = 6;             // As in model.glsl.
constexpr std::size_t nearest_chunks = 4; // These hide the most, so each keeps its place in the order.
constexpr int cheap_gap = 3000;           // Indices out of sight that cost about as much as another call.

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
    ranges_.clear();
    for (const LevelShape::Chunk& chunk : chunks) {
        if (frustum.sees(chunk.bounds)) {
            ranges_.push_back(
                {frustum.distance_to(chunk.bounds), chunk.first_index, chunk.first_index + chunk.index_count});
        }
    }
    const auto by_distance = [](const Range& range) { return std::pair(range.distance, range.first); };
    std::ranges::sort(ranges_, {}, by_distance);
    if (order == Order::far_first) {
        std::ranges::reverse(ranges_);
    } else {
        join_ranges_after(order == Order::near_first ? std::min(ranges_.size(), nearest_chunks) : 0);
        std::ranges::sort(ranges_, {}, by_distance);
    }
    movers_.bind(rows_unit);
    for (const Range& range : ranges_) {
        scene.level->mesh.draw_range(range.first, range.end - range.first);
    }
}

/// A list's chunks lie together in the mesh. So a gap holds only chunks that are out of sight, or ranges that are kept.
void Batches::join_ranges_after(std::size_t kept) {
    const std::span<const Range> apart = std::span(ranges_).first(kept);
    const auto can_join = [&](const Range& before, const Range& after) {
        return after.first - before.end <= cheap_gap && std::ranges::none_of(apart, [&](const Range& range) {
                   return range.first >= before.end && range.first < after.first;
               });
    };
    const std::span<Range> rest = std::span(ranges_).subspan(kept);
    std::ranges::sort(rest, {}, &Range::first);
    std::size_t count = 0;
    for (const Range range : rest) {
        if (count > 0 && can_join(rest[count - 1], range)) {
            Range& last = rest[count - 1];
            last = {std::min(last.distance, range.distance), last.first, range.end};
        } else {
            rest[count++] = range;
        }
    }
    ranges_.resize(kept + count);
}

void Batches::fill_limbs(const Scene& scene) {
    rows_.clear();
    for (const auto& [detail, draw] : instances_) {
        const Sheen& sheen = draw->sheen;
        rows_.insert(rows_.end(), {{sheen.rim, sheen.opacity},
                                   {sheen.flash, sheen.glow},
                                   draw->light,
                                   sheen.livery,
                                   sheen.coat,
                                   {sheen.outline, draw->is_broken ? 1 : 0, sheen.scanned, sheen.assembled}});
        for (glm::mat4 limb : std::span(scene.limbs).subspan(draw->first_limb, draw->model->limb_count)) {
            limb[3] -= glm::vec4{scene.camera.eye, 0};
            const glm::mat4 rows = glm::transpose(limb);
            rows_.insert(rows_.end(), {rows[0], rows[1], rows[2]});
        }
    }
    limbs_.fill(rows_, rows_unit);
}

void Batches::draw(const Scene& scene, std::span<const Draw> draws, const Frustum& frustum, const ModelPass& pass) {
    instances_.clear();
    for (const Draw& draw : draws) {
        if (frustum.sees(draw.bounds)) {
            const float error =
                (pass.tolerance.error + pass.tolerance.error_per_unit * frustum.distance_to(draw.bounds)) / draw.scale;
            const std::vector<ModelMesh::Detail>& details = draw.model->details;
            const auto too_coarse = std::ranges::upper_bound(details, error, {}, &ModelMesh::Detail::error);
            instances_.push_back({&*std::prev(too_coarse), &draw});
        }
    }
    if (instances_.empty()) {
        return;
    }
    std::ranges::sort(instances_, {}, [](const Instance& each) { return std::pair(each.detail, each.draw); });
    fill_limbs(scene);
    const Shader* in_use = nullptr;
    int first_row = 0;
    for (auto first = instances_.begin(); first != instances_.end();) {
        const auto end =
            std::find_if(first, instances_.end(), [&](const Instance& next) { return next.detail != first->detail; });
        const ModelShape& model = *first->draw->model;
        const Shader& shader = model.maps != nullptr ? pass.textured : pass.plain;
        if (std::exchange(in_use, &shader) != &shader) {
            shader.use();
        }
        if (model.maps != nullptr) {
            model.maps->bind(maps_unit);
        }
        const auto count = static_cast<int>(end - first);
        const int rows_each = sheen_rows + 3 * model.limb_count;
        const bool needs_hull = pass.has_outlines && std::any_of(first, end, [](const Instance& each) {
                                    return each.draw->sheen.outline > 0;
                                });
        const bool shows_backs =
            pass.culls &&
            (model.is_two_sided || std::any_of(first, end, [](const Instance& each) { return each.draw->is_broken; }));
        shader.set("first_row", first_row);
        shader.set("rows_each", rows_each);
        if (shows_backs) {
            glDisable(GL_CULL_FACE);
        }
        const ModelMesh::Detail& detail = *first->detail;
        model.mesh.draw_range(detail.first_index, detail.index_count + (needs_hull ? detail.hull_count : 0), count);
        if (shows_backs) {
            glEnable(GL_CULL_FACE);
        }
        first_row += count * rows_each;
        first = end;
    }
}

} // namespace kheper
