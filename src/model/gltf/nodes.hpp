#pragma once

#include "model/gltf/document.hpp"
#include "model/skeleton.hpp"

namespace kheper {

/// Where the nodes of a file's scene lie at rest, and the joint that carries each. A node is a joint of its own only if
/// something can move it.
struct GltfNodes {
    struct Node {
        glm::mat4 place{1}; ///< In the model's space.
        int joint = -1;     ///< None if it is not in the scene.
        bool is_joint = false;
    };

    /// Throws BadInput.
    GltfNodes(const GltfDocument& gltf, const ModelDef& def);

    std::vector<Node> all;
    Skeleton skeleton;
};

} // namespace kheper
