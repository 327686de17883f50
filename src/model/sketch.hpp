#pragma once

#include "model/model.hpp"

namespace kheper {

/// Lays the definition's own bones and parts over whatever its file has given the model. Throws BadInput.
void add_sketch(Model& model, const ModelDef& def);

} // namespace kheper
