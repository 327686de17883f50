#pragma once

#include "level/map/map_file.hpp"

namespace kheper {

/// Drops all that lies in TrenchBroom layers marked "omit from export", and returns how many brushes that was.
std::size_t drop_omitted_layers(MapFile& map);

} // namespace kheper
