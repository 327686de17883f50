#pragma once

#include "defs/defs.hpp"
#include "level/level.hpp"
#include "present/look/patterns.hpp"
#include "render/materials.hpp"

namespace kheper {

/// Those on any face, in the order of their layers.
std::vector<DefId<MaterialDef>> materials_in(const Level& level);
/// Throws BadInput if a picture is broken.
Materials upload_materials(const std::vector<DefId<MaterialDef>>& used, const Defs& defs, const Patterns& patterns);

} // namespace kheper
