#pragma once

#include "app/profile/settings.hpp"

namespace kheper {

/// The defaults and then `lines`, each as KEY=VALUE. The player's own are left out, so that a picture is the same for
/// everyone. Throws BadInput.
Settings settings_with(const std::vector<std::string>& lines);

} // namespace kheper
