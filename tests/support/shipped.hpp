#pragma once

#include "defs/defs.hpp"

#include <memory>

namespace kheper {

Path source_folder();
std::shared_ptr<const Defs> shipped_defs();

} // namespace kheper
