// In a frieze the stick is the screen's: right is +X, and ahead is up.
#pragma once

#include "sim/command.hpp"

namespace kheper {

/// The same wishes as any other body would be given: it faces the way that is held, or else as it did, and runs ahead.
/// Up and down are its aim. The stick is read as eight directions, of which the straight ones get 60 degrees each.
Command from_side_on(const Command& command, const Command& last);

/// The stick that asks for that course.
Vec2 side_on_stick(Aim course);

} // namespace kheper
