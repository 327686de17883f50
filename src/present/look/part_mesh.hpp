#pragma once

#include "defs/model_def.hpp"
#include "render/shapes.hpp"

namespace kheper {

enum class Detail : bool { coarse, fine };

/// Adds a bone's parts, in the model's space, as that limb. `mirrored` gives those of its twin on the other side.
void add_bone(Polygons<ModelPoint>& polygons, const Bone& bone, bool mirrored, int limb, Detail detail);

} // namespace kheper
