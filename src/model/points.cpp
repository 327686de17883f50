#include "model/points.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>

namespace kheper {
namespace {

glm::vec3 unit_or_zero(const glm::vec3& vector) {
    const float size = glm::length(vector);
    return size > 0 && std::isfinite(size) ? vector / size : glm::vec3{};
}

} // namespace

Pixel packed(const glm::vec4& shares) {
    return Pixel{glm::clamp(shares, 0.0F, 1.0F) * 255.0F + 0.5F};
}

Pixel packed_colour(const glm::vec3& colour, float opacity) {
    return packed({glm::sqrt(glm::max(colour, 0.0F)), opacity});
}

Pixel packed_glow(const glm::vec3& light) {
    const float strength = std::max({light.r, light.g, light.b});
    return strength > 0 ? packed_colour(light / strength, std::sqrt(strength / ModelPoint::brightest_glow)) : Pixel{};
}

void set_normal(ModelPoint& point, const glm::vec3& normal) {
    point.normal = {glm::i8vec3{glm::round(unit_or_zero(normal) * 127.0F)}, point.normal.w};
}

Welding::Welding(const void* keys, std::size_t key_count, std::size_t key_size)
    : numbers(key_count),
      count(meshopt_generateVertexRemap(numbers.data(), nullptr, key_count, keys, key_count, key_size)) {}

Welding by_position(std::span<const ModelPoint> points) {
    std::vector<glm::vec3> positions(points.size());
    std::ranges::transform(points, positions.begin(), &ModelPoint::position);
    return Welding(positions);
}

std::vector<std::uint32_t> counted(std::size_t count) {
    std::vector<std::uint32_t> numbers(count);
    std::ranges::generate(numbers, [next = 0U]() mutable { return next++; });
    return numbers;
}

glm::vec3 span_of(const Polygons<ModelPoint>& polygons, std::size_t first_index) {
    const auto corner = [&](std::size_t which) {
        return polygons.points[polygons.indices[first_index + which]].position;
    };
    return glm::cross(corner(1) - corner(0), corner(2) - corner(0));
}

Polygons<ModelPoint> shaded(const Polygons<ModelPoint>& polygons, float crease) {
    constexpr int most_neighbours = 32; // More meet only at the pole of a fan.
    const std::size_t corners = polygons.indices.size();
    const Welding places = by_position(polygons.points);
    std::vector<glm::vec3> spans(corners / 3);
    std::vector<glm::vec3> normals(corners / 3);
    std::vector<int> last_at(places.count, -1); // With `earlier`, a list of the corners at each place.
    std::vector<int> earlier(corners);
    for (std::size_t corner = 0; corner < corners; ++corner) {
        int& last = last_at[places.numbers[polygons.indices[corner]]];
        earlier[corner] = last;
        last = static_cast<int>(corner);
        if (corner % 3 == 0) {
            spans[corner / 3] = span_of(polygons, corner);
            normals[corner / 3] = unit_or_zero(spans[corner / 3]);
        }
    }
    Polygons<ModelPoint> result{std::vector<ModelPoint>(corners), counted(corners)};
    const float least = std::cos(glm::radians(crease)) - 1e-3F;
    for (std::size_t corner = 0; corner < corners; ++corner) {
        glm::vec3 sum{};
        int other = last_at[places.numbers[polygons.indices[corner]]];
        for (int count = 0; other >= 0 && count < most_neighbours; other = earlier[other], ++count) {
            sum += glm::dot(normals[other / 3], normals[corner / 3]) >= least ? spans[other / 3] : glm::vec3{};
        }
        result.points[corner] = polygons.points[polygons.indices[corner]];
        set_normal(result.points[corner], sum == glm::vec3{} ? normals[corner / 3] : sum);
    }
    return result;
}

} // namespace kheper
