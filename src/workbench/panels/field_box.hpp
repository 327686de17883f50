#pragma once

#include "workbench/documents/outline.hpp"

namespace kheper {

/// Draws the widget that suits a field. Returns its new value as TOML, if it has just been changed.
std::optional<std::string> field_box(const FieldNode& field);

/// Its meaning, and any range.
std::string help_for(const FieldNode& field);

} // namespace kheper
