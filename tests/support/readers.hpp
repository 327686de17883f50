// Each takes any bytes as a file of its kind, and if they are accepted, plays a little with them. None may crash or
// hang.
#pragma once

#include <string_view>

namespace kheper {

// True if the bytes were accepted.
bool read_as_map(std::string_view bytes);
bool read_as_script(std::string_view bytes);
bool read_as_run(std::string_view bytes);
/// The first line names its folder and file, as in `# guns/pistol`.
bool read_as_definition(std::string_view bytes);

} // namespace kheper
