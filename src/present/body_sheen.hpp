#pragma once

#include "present/figure.hpp"

namespace kheper {

/// The light on a body, which says whose it is and what is happening to it. Without `flashes`, nothing strobes.
Sheen sheen_of(const Body& body, const Figure& figure, const Viewer& viewer, bool flashes);

} // namespace kheper
