#pragma once

#include "model/gltf/nodes.hpp"
#include "model/model.hpp"

namespace kheper {

/// Sampled at an even rate, however the file's keys are spaced or joined. Throws BadInput.
std::vector<ModelClip> clips_of(const GltfDocument& gltf, const GltfNodes& nodes);

} // namespace kheper
