// Which clips a body's state calls for.
#pragma once

#include "present/animator.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// What it does instead of standing or running, if anything.
std::optional<Cue> move_cue_of(const Body& body, const Model& model);

/// The pose that it keeps for as long as its state lasts, if any.
std::optional<Cue> held_cue_of(const Body& body, const Model& model, const Viewer& viewer);

/// The clip that an event of its own sets off, if any.
std::optional<Cue> cue_after(const Event& event, const Body& body);

} // namespace kheper
