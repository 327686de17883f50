#pragma once

#include "present/look/patterns.hpp"
#include "render/materials.hpp"

namespace kheper {

/// Paints each material's textures, on as many threads as there are materials.
std::vector<MaterialImages> paint_materials(std::span<const MaterialDef::Look> looks, const Patterns& patterns);

} // namespace kheper
