#pragma once

#include "defs/effect.hpp"

#include <string>

namespace kheper {

/// docs/fields.md: every field of every kind of definition, written from its declaration.
std::string reference_page(EffectKinds effect_kinds);

} // namespace kheper
