#pragma once

#include "defs/defs.hpp"
#include "level/level.hpp"
#include "present/look/patterns.hpp"
#include "render/materials.hpp"

namespace kheper {

/// Those on any face, in the order of their layers.
std::vector<DefId<MaterialDef>> materials_in(const Level& level);
/// These two throw BadInput if a picture is broken.
std::vector<MaterialImages> paint_materials(std::span<const MaterialDef* const> materials, const Patterns& patterns);
Materials upload_materials(const std::vector<DefId<MaterialDef>>& used, const Defs& defs, const Patterns& patterns);

} // namespace kheper
