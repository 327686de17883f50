#pragma once

#include "render/shapes.hpp"

namespace kheper {

/// Takes the mesh's polygons as its finest detail, and adds simpler ones, each with a hull for an outline. `size` is
/// the diagonal of its bounds.
void add_details(ModelMesh& mesh, float size);

} // namespace kheper
