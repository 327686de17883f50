#pragma once

#include "defs/model_def.hpp"
#include "render/mesh.hpp"

namespace kheper {

/// The triangles of a bone's parts, in the model's space. `mirrored` gives those of its twin on the other side.
std::vector<Vertex> bone_triangles(const Bone& bone, bool mirrored);

} // namespace kheper
