// What TrenchBroom needs in order to edit levels for the game.
#pragma once

#include "defs/defs.hpp"
#include "present/look/material_painter.hpp"

namespace kheper {

/// Every entity class, with each body and prop of `defs`.
std::string fgd_text(const Defs& defs);

/// Writes the configuration, the entity definitions and the materials, from the game whose `program` that is. A
/// starter map or a launch profile that is already in `folder` is left as it is. Throws BadInput.
void write_trenchbroom_files(const Path& folder, const Defs& defs, const MaterialPainter& painter, const Path& program,
                             const std::vector<Path>& mods);

} // namespace kheper
