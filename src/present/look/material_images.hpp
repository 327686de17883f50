#pragma once

#include "present/look/patterns.hpp"
#include "render/materials.hpp"

namespace kheper {

/// Paints each material's textures, or takes its picture, on every core. Throws BadInput if a picture is broken.
std::vector<MaterialImages> paint_materials(std::span<const MaterialDef* const> materials, const Patterns& patterns);

} // namespace kheper
