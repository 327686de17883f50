#pragma once

#include "model/model.hpp"

namespace kheper {

/// The skeleton, polygons, pictures and clips of the definition's file. Throws BadInput.
Model read_gltf(const ModelDef& def);

} // namespace kheper
