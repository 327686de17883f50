#pragma once

#include "core/files.hpp"

namespace kheper {

/// Where the program is, with `data/` and `fonts/` beside it.
Path install_folder();

/// `kheper` in the XDG configuration folder. It may not exist yet.
Path settings_folder();

/// `kheper` in the XDG data folder, where runs are kept. It may not exist yet.
Path saves_folder();

/// `kheper` in the XDG cache folder. All that is in it can be made again.
Path cache_folder();

} // namespace kheper
