#pragma once

#include "level/build/draft.hpp"

namespace kheper {

/// Cuts a grid of quadratic Bézier patches into triangles, each drawn from both sides and solid as a thin prism.
void add_patch(LevelDraft& draft, const MapPatch& patch, const Texture& texture, Geometry& into);

} // namespace kheper
