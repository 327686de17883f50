#include "model/gltf/gltf.hpp"

#include "model/gltf/clips.hpp"
#include "model/gltf/paints.hpp"
#include "model/points.hpp"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>

namespace kheper {
namespace {

constexpr std::size_t most_triangles = 250'000;
constexpr float farthest_point = 16384;

/// What carries a point: its own node, or one bone of that node's skin.
struct Carrier {
    glm::mat4 place{1}; ///< From the mesh's space to the model's, at rest.
    int joint = 0;
};

class MeshReader {
public:
    MeshReader(const GltfDocument& gltf, const GltfNodes& nodes, ModelMesh& mesh)
        : gltf_(gltf), nodes_(nodes), paints_(gltf), mesh_(mesh) {}

    void add(const tinygltf::Node& given, const GltfNodes::Node& node) {
        const std::vector<Carrier> bones =
            given.skin >= 0 ? bones_of(gltf_.at(gltf_->skins, given.skin, "skin")) : std::vector<Carrier>();
        for (const tinygltf::Primitive& primitive : gltf_.at(gltf_->meshes, given.mesh, "mesh").primitives) {
            if (primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION")) {
                add(primitive, {node.place, node.joint}, bones);
            }
        }
    }

    [[nodiscard]] std::vector<Image> pictures() const { return paints_.pictures(); }

private:
    [[nodiscard]] std::vector<Carrier> bones_of(const tinygltf::Skin& skin) const {
        const std::vector<glm::vec4> columns =
            skin.inverseBindMatrices >= 0 ? gltf_.items_of(skin.inverseBindMatrices) : std::vector<glm::vec4>();
        std::vector<Carrier> bones;
        for (const int index : skin.joints) {
            const GltfNodes::Node& node = gltf_.at(nodes_.all, index, "node");
            const std::size_t at = 4 * bones.size();
            if (node.joint < 0 || (!columns.empty() && at + 4 > columns.size())) {
                gltf_.refuse("is damaged: a bone of its skin is not in its scene, or has no matrix");
            }
            const glm::mat4 unbind = columns.empty()
                                         ? glm::mat4{1}
                                         : glm::mat4{columns[at], columns[at + 1], columns[at + 2], columns[at + 3]};
            bones.push_back({node.place * unbind, node.joint});
        }
        return bones;
    }

    /// Empty if the primitive has none.
    [[nodiscard]] std::vector<glm::vec4> attribute(const tinygltf::Primitive& primitive, const std::string& name,
                                                   std::size_t count) const {
        const auto found = primitive.attributes.find(name);
        std::vector<glm::vec4> items =
            found != primitive.attributes.end() ? gltf_.items_of(found->second) : std::vector<glm::vec4>();
        if (!items.empty() && items.size() != count) {
            gltf_.refuse("is damaged: a mesh has not one " + name + " for each of its points");
        }
        return items;
    }

    [[nodiscard]] std::vector<std::uint32_t> triangles_of(const tinygltf::Primitive& primitive,
                                                          std::size_t point_count) const {
        std::vector<std::uint32_t> listed = counted(primitive.indices < 0 ? point_count : 0);
        for (const glm::vec4& index :
             primitive.indices < 0 ? std::vector<glm::vec4>() : gltf_.items_of(primitive.indices)) {
            if (index.x < 0 || index.x >= static_cast<float>(point_count)) {
                gltf_.refuse("is damaged: a triangle has a corner that its mesh does not");
            }
            listed.push_back(static_cast<std::uint32_t>(index.x));
        }
        if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
            listed.resize(listed.size() - listed.size() % 3);
            return listed;
        }
        std::vector<std::uint32_t> triangles;
        for (std::size_t last = 2; last < listed.size(); ++last) {
            const bool is_fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
            triangles.insert(triangles.end(), {listed[is_fan ? 0 : last - 2 + last % 2],
                                               listed[is_fan ? last - 1 : last - 1 - last % 2], listed[last]});
        }
        return triangles;
    }

    /// Gives the point its limbs, and returns the blend of their places.
    glm::mat4 skin(ModelPoint& point, const glm::vec4& which, glm::vec4 weights, std::span<const Carrier> bones) const {
        weights = glm::max(weights, 0.0F) + glm::vec4{1e-6F, 0, 0, 0};
        weights /= weights.x + weights.y + weights.z + weights.w;
        std::array order{0, 1, 2, 3};
        std::ranges::sort(order, {}, [&](int each) { return -weights[each]; });
        glm::mat4 place{0};
        point.weights = {};
        for (int slot = 0; slot < 4 && weights[order[slot]] > 0; ++slot) {
            const float bone = which[order[slot]];
            if (bone < 0 || bone >= static_cast<float>(bones.size())) {
                gltf_.refuse("is damaged: a point is weighted to a bone that its skin does not have");
            }
            const Carrier& carrier = bones[static_cast<std::size_t>(bone)];
            place += carrier.place * weights[order[slot]];
            point.limbs[slot] = static_cast<std::uint8_t>(carrier.joint);
            point.weights[slot] = static_cast<std::uint8_t>(weights[order[slot]] * 255);
        }
        point.weights.x = static_cast<std::uint8_t>(255 - point.weights.y - point.weights.z - point.weights.w);
        return place;
    }

    void add(const tinygltf::Primitive& primitive, const Carrier& own, std::span<const Carrier> bones) {
        const GltfPaints::Paint paint = paints_.paint_of(primitive.material);
        const std::vector<glm::vec4> positions = gltf_.items_of(primitive.attributes.at("POSITION"));
        const std::size_t count = positions.size();
        Polygons<ModelPoint> part{std::vector<ModelPoint>(count, paint.point), triangles_of(primitive, count)};
        points_read_ += count;
        if (mesh_.polygons.indices.size() + part.indices.size() > 3 * most_triangles ||
            points_read_ > 16 * most_triangles) {
            gltf_.refuse("is too large: it has more than 250,000 triangles");
        }
        const std::vector<glm::vec4> normals = attribute(primitive, "NORMAL", count);
        const std::vector<glm::vec4> colours = attribute(primitive, "COLOR_0", count);
        const std::vector<glm::vec4> texels =
            attribute(primitive, "TEXCOORD_" + std::to_string(paint.texel_set), count);
        const std::vector<glm::vec4> joints = attribute(primitive, "JOINTS_0", count);
        const std::vector<glm::vec4> weights = attribute(primitive, "WEIGHTS_0", count);
        const bool is_skinned = !bones.empty() && !joints.empty() && !weights.empty();
        bool is_mirrored = false;
        for (std::size_t index = 0; index < count; ++index) {
            ModelPoint& point = part.points[index];
            point.limbs.x = static_cast<std::uint8_t>(own.joint);
            const glm::mat4 place = is_skinned ? skin(point, joints[index], weights[index], bones) : own.place;
            const glm::vec4 colour = colours.empty() ? paint.colour : paint.colour * colours[index];
            point.position = glm::vec3{place * glm::vec4{glm::vec3{positions[index]}, 1}} + 0.0F;
            point.colour = packed_colour(colour, colour.a);
            if (!normals.empty()) {
                set_normal(point, glm::inverseTranspose(glm::mat3{place}) * glm::vec3{normals[index]});
            }
            if (!texels.empty() && point.maps != Pixel{}) {
                point.texel = paint.to_texel * glm::vec3{glm::vec2{texels[index]}, 1};
            }
            if (!glm::all(glm::lessThan(glm::abs(point.position), glm::vec3{farthest_point}))) {
                gltf_.refuse("is too large: it reaches more than 512 metres from its origin. Give it a 'scale'");
            }
            is_mirrored = glm::determinant(glm::mat3{place}) < 0;
        }
        if (is_mirrored) {
            std::ranges::reverse(part.indices);
        }
        keep(normals.empty() ? shaded(part, 0) : part);
        mesh_.is_two_sided = mesh_.is_two_sided || paint.is_two_sided;
    }

    /// Only the points that it uses, since primitives may share many more.
    void keep(const Polygons<ModelPoint>& part) {
        std::vector<int> kept(part.points.size(), -1);
        for (const std::uint32_t index : part.indices) {
            if (kept[index] < 0) {
                kept[index] = static_cast<int>(mesh_.polygons.points.size());
                mesh_.polygons.points.push_back(part.points[index]);
            }
            mesh_.polygons.indices.push_back(kept[index]);
        }
    }

    const GltfDocument& gltf_;
    const GltfNodes& nodes_;
    GltfPaints paints_;
    ModelMesh& mesh_;
    std::size_t points_read_ = 0;
};

} // namespace

Model read_gltf(const ModelDef& def) {
    const GltfDocument gltf(def.file);
    const GltfNodes nodes(gltf, def);
    Model model{.skeleton = nodes.skeleton, .clips = clips_of(gltf, nodes), .files = gltf.files()};
    MeshReader reader(gltf, nodes, model.mesh);
    for (std::size_t index = 0; index < nodes.all.size(); ++index) {
        if (nodes.all[index].joint >= 0 && gltf->nodes[index].mesh >= 0) {
            reader.add(gltf->nodes[index], nodes.all[index]);
        }
    }
    if (model.mesh.polygons.indices.empty()) {
        gltf.refuse("has no triangles in its scene");
    }
    model.pictures = reader.pictures();
    return model;
}

} // namespace kheper
