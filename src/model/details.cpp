#include "model/details.hpp"

#include "model/points.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>

namespace kheper {
namespace {

using Triangles = Polygons<ModelPoint>;

enum class Seams : std::uint8_t {
    none,     ///< For a hull.
    pictures, ///< Trim melts into the plate that it lies on.
    paints,
};

Welding welded(const Triangles& source, Seams seams) {
    struct Key {
        glm::vec3 position;
        glm::vec2 texel;
        Pixel maps;
        Pixel finish;
        Pixel glow;
        Pixel hue;
    };
    std::vector<Key> keys(source.points.size());
    std::ranges::transform(source.points, keys.begin(), [&](const ModelPoint& point) {
        Key key{.position = point.position};
        if (seams != Seams::none) {
            key.texel = point.texel;
            key.maps = point.maps;
        }
        if (seams == Seams::paints) {
            const glm::vec3 colour{point.colour};
            key.finish = point.finish;
            key.glow = point.glow;
            key.hue = {glm::round(colour * 3.0F / std::max({colour.r, colour.g, colour.b, 1.0F})), 0};
        }
        return key;
    });
    return Welding(keys);
}

/// For each point, the nearest along the edges of `fine` that is still in `simple`, or -1 if its whole part has gone.
std::vector<int> heirs_of(std::span<const std::uint32_t> fine, std::span<const std::uint32_t> simple,
                          std::size_t count) {
    constexpr int farthest = 6; // Edges. What is farther from every corner does not colour it.
    std::vector<int> heirs(count, -1);
    for (const std::uint32_t point : simple) {
        heirs[point] = static_cast<int>(point);
    }
    for (int round = 0; round < farthest; ++round) {
        const std::vector<int> known = heirs;
        for (std::size_t corner = 0; corner < fine.size(); ++corner) {
            if (int& heir = heirs[fine[corner]]; heir < 0) {
                heir = known[fine[corner % 3 == 2 ? corner - 2 : corner + 1]];
            }
        }
    }
    return heirs;
}

/// Gives each point of `simple` the mean paint of the triangles that it stands for.
void inherit_paint(Triangles& simple, const Triangles& source, std::span<const std::uint32_t> fine) {
    struct Sum {
        glm::vec4 colour{};
        glm::vec4 finish{};
        glm::vec3 glow{};
        float area = 0;
    };
    const std::vector<int> heirs = heirs_of(fine, simple.indices, simple.points.size());
    std::vector<Sum> sums(simple.points.size());
    for (std::size_t corner = 0; corner < fine.size(); ++corner) {
        if (const int heir = heirs[fine[corner]]; heir >= 0) {
            const ModelPoint& point = source.points[source.indices[corner]];
            // Squared, so that a plate's own colour wins over that of its many thin bands of trim.
            const glm::vec3 span = span_of(source, corner - corner % 3);
            const float area = glm::dot(span, span);
            const glm::vec4 glow = glm::vec4{point.glow} / 255.0F;
            sums[heir].colour += glm::vec4{point.colour} * glm::vec4{point.colour} * area;
            sums[heir].finish += glm::vec4{point.finish} * area;
            sums[heir].glow += glm::vec3{glow * glow} * (glow.a * glow.a * ModelPoint::brightest_glow * area);
            sums[heir].area += area;
        }
    }
    for (std::size_t index = 0; index < sums.size(); ++index) {
        if (const Sum& sum = sums[index]; sum.area > 0) {
            simple.points[index].colour = packed(glm::sqrt(sum.colour / sum.area) / 255.0F);
            simple.points[index].finish = packed(sum.finish / (255 * sum.area));
            simple.points[index].glow = packed_glow(sum.glow / sum.area);
        }
    }
}

Triangles simplified(const Triangles& source, float error, Seams seams) {
    const Welding welding = welded(source, seams);
    std::vector<std::uint32_t> fine(source.indices.size());
    Triangles simple{std::vector<ModelPoint>(welding.count), fine};
    meshopt_remapIndexBuffer(fine.data(), source.indices.data(), fine.size(), welding.numbers.data());
    meshopt_remapVertexBuffer(simple.points.data(), source.points.data(), source.points.size(), sizeof(ModelPoint),
                              welding.numbers.data());
    simple.indices.resize(meshopt_simplify(simple.indices.data(), fine.data(), fine.size(),
                                           &simple.points.front().position.x, simple.points.size(), sizeof(ModelPoint),
                                           0, error, meshopt_SimplifyErrorAbsolute | meshopt_SimplifyPrune));
    if (seams != Seams::none) {
        inherit_paint(simple, source, fine);
    }
    return simple;
}

/// Cutting corners makes limbs thin, and this gives them back their girth. Bright parts get the most, since they are
/// what a body is known by, and a plate would otherwise sink into the dark frame beneath it.
Triangles swollen(const Triangles& simple, float by) {
    Triangles result = shaded(simple, 180);
    for (ModelPoint& point : result.points) {
        const float brightness =
            static_cast<float>(std::max({point.colour.r, point.colour.g, point.colour.b, point.glow.g, point.glow.r})) /
            255;
        point.position += glm::vec3{point.normal} * (by / 127 * (0.2F + 1.3F * brightness));
    }
    return result;
}

/// What glows, or else all the rest.
Triangles part_of(const Triangles& source, bool glows) {
    Triangles part{source.points, {}};
    for (std::size_t corner = 0; corner < source.indices.size(); ++corner) {
        const ModelPoint& first = source.points[source.indices[corner - corner % 3]];
        if ((first.glow.a > 0 && first.maps == Pixel{}) == glows) {
            part.indices.push_back(source.indices[corner]);
        }
    }
    return part;
}

void join(Triangles& into, const Triangles& more) {
    for (const std::uint32_t index : more.indices) {
        into.indices.push_back(static_cast<std::uint32_t>(into.points.size() + index));
    }
    into.points.insert(into.points.end(), more.points.begin(), more.points.end());
}

Triangles hull_of(const Triangles& simple) {
    Triangles hull = shaded(simple, 180);
    for (ModelPoint& point : hull.points) {
        point = {.position = point.position,
                 .normal = {glm::i8vec3{point.normal}, ModelPoint::in_hull},
                 .limbs = point.limbs,
                 .weights = point.weights};
    }
    return hull;
}

/// Returns how many indices it has added.
int append(Triangles& all, const Triangles& more) {
    if (more.indices.empty()) {
        return 0;
    }
    // No triangle may have corners in two pieces.
    std::vector<ModelPoint> corners(more.indices.size());
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        corners[corner] = more.points[more.indices[corner]];
        corners[corner].normal.w = corners[corner - corner % 3].normal.w;
    }
    Welding welding(corners);
    std::vector<std::uint32_t>& indices = welding.numbers;
    const std::size_t first = all.points.size();
    all.points.resize(first + welding.count);
    meshopt_remapVertexBuffer(all.points.data() + first, corners.data(), corners.size(), sizeof(ModelPoint),
                              indices.data());
    meshopt_optimizeVertexCacheFifo(indices.data(), indices.data(), indices.size(), welding.count, 32);
    for (const std::uint32_t index : indices) {
        all.indices.push_back(static_cast<std::uint32_t>(first + index));
    }
    return static_cast<int>(indices.size());
}

} // namespace

void add_details(ModelMesh& mesh, float size) {
    struct Step {
        float error; ///< As a share of its size.
        Seams seams;
        float crease;
        float swelling; ///< The same.
    };
    constexpr std::array<Step, 4> steps{{{0.0025F, Seams::paints, 45, 0},
                                         {0.0055F, Seams::pictures, 70, 0.0015F},
                                         {0.0105F, Seams::pictures, 180, 0.0045F},
                                         {0.018F, Seams::pictures, 180, 0.008F}}};
    const Triangles source = std::move(mesh.polygons);
    mesh.polygons = {};
    const auto add = [&](const Triangles& triangles, const Triangles& hull, float error) {
        ModelMesh::Detail& detail =
            mesh.details.emplace_back(ModelMesh::Detail{error, static_cast<int>(mesh.polygons.indices.size())});
        detail.index_count = append(mesh.polygons, triangles);
        detail.hull_count = append(mesh.polygons, hull);
    };
    const Triangles fine_hull = hull_of(simplified(source, steps.front().error * size, Seams::none));
    add(source, fine_hull, 0);
    // Eyes are small, and are the last thing that should go.
    const Triangles lights = part_of(source, true);
    const Triangles rest = lights.indices.size() < source.indices.size() / 4 ? part_of(source, false) : source;
    for (const Step& step : steps) {
        const float error = step.error * size;
        const Triangles lean = simplified(rest, error, step.seams);
        const Triangles hull = step.seams == Seams::paints ? fine_hull : hull_of(lean);
        Triangles simple = swollen(lean, step.swelling * size);
        if (rest.indices.size() < source.indices.size()) {
            join(simple, swollen(simplified(lights, error / 2, step.seams), step.swelling * size));
        }
        if (!simple.indices.empty()) {
            add(shaded(simple, step.crease), hull, error);
        }
    }
}

} // namespace kheper
