#include "model/gltf/nodes.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace kheper {
namespace {

/// glTF has Y up and Z ahead, in metres.
glm::mat4 to_model_space(const ModelDef& def) {
    constexpr double units_a_metre = 32;
    const glm::dmat4 axes{glm::dmat3{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}} * (units_a_metre * def.scale)};
    return glm::rotate(glm::dmat4{1}, glm::radians(def.turn), up) * axes;
}

Transform rest_of(const tinygltf::Node& node) {
    const glm::vec4 turn = vector_of(node.rotation, {0, 0, 0, 1});
    return {vector_of(node.translation, {}), glm::normalize(glm::quat{turn.w, turn.x, turn.y, turn.z}),
            vector_of(node.scale, glm::vec4{1})};
}

glm::mat4 matrix_of(const tinygltf::Node& node) {
    glm::mat4 matrix{1};
    for (int column = 0; column < 4 && node.matrix.size() == 16; ++column) {
        matrix[column] = vector_of(std::span(node.matrix).subspan(4 * static_cast<std::size_t>(column)), {});
    }
    return matrix;
}

std::set<int> animated_nodes(const GltfDocument& gltf) {
    std::set<int> nodes;
    for (const tinygltf::Animation& animation : gltf->animations) {
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            if (channel.target_path != "weights") {
                nodes.insert(channel.target_node);
            }
        }
    }
    return nodes;
}

/// Those that a role or the definition may turn.
bool is_bone(const tinygltf::Node& node, const ModelDef& def) {
    return role_named(node.name) != Bone::Role::fixed || names_left(node.name) ||
           std::ranges::any_of(def.bone_names,
                               [&](const std::string& name) { return node.name == name || node.name == name + ".R"; });
}

} // namespace

GltfNodes::GltfNodes(const GltfDocument& gltf, const ModelDef& def) : all(gltf->nodes.size()) {
    struct Visit {
        int node;
        glm::mat4 parents_place;
        int parents_joint;
    };
    if (gltf->scenes.empty()) {
        gltf.refuse("has no scene");
    }
    const std::set<int> animated = animated_nodes(gltf);
    std::vector<Visit> waiting;
    const auto wait_for = [&](const std::vector<int>& children, const glm::mat4& place, int joint) {
        for (const int child : children | std::views::reverse) {
            waiting.push_back({child, place, joint});
        }
    };
    wait_for(gltf.at(gltf->scenes, std::max(gltf->defaultScene, 0), "scene").nodes, to_model_space(def), 0);
    while (!waiting.empty()) {
        const Visit visit = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& given = gltf.at(gltf->nodes, visit.node, "node");
        Node& node = all[visit.node];
        if (node.joint >= 0) {
            gltf.refuse("is damaged: node " + std::to_string(visit.node) + " is in its scene twice");
        }
        const Transform rest = rest_of(given);
        const glm::mat4 before = visit.parents_place * matrix_of(given);
        node = {before * rest.matrix(), visit.parents_joint, animated.contains(visit.node) || is_bone(given, def)};
        Joint& parent = skeleton.joints[visit.parents_joint];
        parent.tip = parent.tip == parent.pivot ? Vec3{node.place[3]} : parent.tip;
        if (node.is_joint) {
            const bool can_move = animated.contains(visit.node) && std::isnormal(glm::determinant(node.place));
            node.joint = static_cast<int>(skeleton.joints.size());
            skeleton.joints.push_back({.name = given.name,
                                       .parent = visit.parents_joint,
                                       .role = role_named(given.name),
                                       .pivot = Vec3{node.place[3]},
                                       .tip = Vec3{node.place[3]},
                                       .is_twin = names_left(given.name),
                                       .track = can_move ? skeleton.track_count++ : -1,
                                       .rest = rest,
                                       .before = before,
                                       .after = can_move ? glm::inverse(node.place) : glm::mat4{1}});
        }
        if (skeleton.joints.size() > most_joints) {
            gltf.refuse("is too large: more than 255 of its bones and objects move");
        }
        wait_for(given.children, node.place, node.joint);
    }
    for (Joint& joint : skeleton.joints) {
        // A leg with no bone for a foot stands on the ground.
        joint.tip = joint.tip == joint.pivot ? flat(joint.pivot) : joint.tip;
    }
}

} // namespace kheper
