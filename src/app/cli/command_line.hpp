#pragma once

namespace kheper {

/// Returns the exit status: 0 done, 1 a bad file, 2 a wrong call.
int run_command_line(int argc, const char* const* argv);

} // namespace kheper
