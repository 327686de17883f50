#pragma once

#include <string>
#include <vector>

namespace kheper {

/// Returns the exit status: 0 done, 1 a bad file, 2 a wrong call.
int run_command_line(const std::vector<std::string>& words);

} // namespace kheper
