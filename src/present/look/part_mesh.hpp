#pragma once

#include "defs/model_def.hpp"
#include "render/shapes.hpp"

namespace kheper {

enum class Detail : bool { coarse, fine };

/// Adds a bone's parts, in the model's space, as that limb. `mirrored` gives those of its twin on the other side.
void add_bone(Polygons<ModelPoint>& polygons, const Bone& bone, bool mirrored, int limb, Detail detail);

/// The same parts inside out, marked by a negative glow. surface.glsl swells them into an outline, or drops them.
void add_hull(Polygons<ModelPoint>& polygons, const Bone& bone, bool mirrored, int limb);

} // namespace kheper
