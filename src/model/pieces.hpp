#pragma once

#include "model/model.hpp"

namespace kheper {

/// Shares the mesh among a dozen or so pieces, and marks each point with its own. A plate stays whole, and a piece
/// lies on one limb.
std::vector<Piece> break_into_pieces(Polygons<ModelPoint>& polygons, const Skeleton& skeleton);

} // namespace kheper
