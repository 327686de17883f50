// A glTF file that is small enough to reason about: a flag a metre high, whose top is on a bone that a clip bends.
#pragma once

#include "model/pose.hpp"
#include "support/sandbox.hpp"

#include <nlohmann/json.hpp>

namespace kheper {

struct SmallGltf {
    SmallGltf() {
        const int times = add({0, 1}, "SCALAR", 2);
        json["meshes"][0]["primitives"][0] = {
            {"attributes",
             {{"POSITION", add({-0.5, 0, 0, 0.5, 0, 0, -0.5, 1, 0, 0.5, 1, 0}, "VEC3", 4)},
              {"TEXCOORD_0", add({0, 1, 1, 1, 0, 0, 1, 0}, "VEC2", 4)},
              {"JOINTS_0", add({0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4", 4)},
              {"WEIGHTS_0", add({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4", 4)}}},
            {"mode", 5},
            {"material", 0}};
        const int unbind =
            add({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -0.5, 0, 1},
                "MAT4", 2);
        json["skins"][0] = {{"joints", {1, 2}}, {"inverseBindMatrices", unbind}};
        // A quarter turn about its left, which bows it forward.
        json["animations"][0]["samplers"][0] = {{"input", times},
                                                {"output", add({0, 0, 0, 1, 0.7071F, 0, 0, 0.7071F}, "VEC4", 2)}};
    }

    /// Returns the accessor.
    int add(const std::vector<float>& numbers, const std::string& type, int count) {
        const std::size_t size = numbers.size() * sizeof(float);
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", size}});
        json["accessors"].push_back(
            {{"bufferView", json["accessors"].size()}, {"componentType", 5126}, {"count", count}, {"type", type}});
        bytes.append(reinterpret_cast<const char*>(numbers.data()), size);
        json["buffers"][0] = {{"uri", "flag.bin"}, {"byteLength", bytes.size()}};
        return static_cast<int>(json["accessors"].size()) - 1;
    }

    /// As models/flag.gltf.
    void write_to(const Sandbox& mod) const {
        mod.write("models/flag.gltf", json.dump());
        mod.write("models/flag.bin", bytes);
    }

    [[nodiscard]] Result<Model> built(const Sandbox& mod = {}) const {
        write_to(mod);
        return catching([&] { return build_model({.name = "flag", .file = mod.path() / "models/flag.gltf"}); });
    }

    nlohmann::json json = nlohmann::json::parse(R"({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"name": "root", "children": [2]}, {"name": "top", "translation": [0, 0.5, 0]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1], "metallicFactor": 0}, "doubleSided": true}],
        "animations": [{"name": "Run_Armature", "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]}],
        "accessors": [], "bufferViews": []})");
    std::string bytes;
};

/// Of its finest mesh.
inline Box bounds_in(const Model& model, const Pose& pose) {
    std::vector<glm::mat4> moves(model.skeleton.joints.size());
    pose_joints(model, pose, moves);
    Box bounds;
    for (const std::uint32_t index :
         std::span(model.mesh.polygons.indices).first(model.mesh.details.front().index_count)) {
        const ModelPoint& point = model.mesh.polygons.points[index];
        bounds.add(Vec3{moves[point.limbs.x] * glm::vec4{point.position, 1}});
    }
    return bounds;
}

inline Pose pose_for(const Model& model, Cue cue, double share) {
    return {.layers = {{{model.answer_to(cue).clip, share, 1, 1}}}};
}

} // namespace kheper
