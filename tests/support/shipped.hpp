#pragma once

#include "sim/combat/effects/kinds.hpp"

#include <memory>

namespace kheper {

Path source_folder();
std::shared_ptr<const Defs> shipped_defs();

} // namespace kheper
