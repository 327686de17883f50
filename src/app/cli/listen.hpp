#pragma once

#include "defs/defs.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kheper {

struct ListenArguments {
    std::string name;                          ///< Of a piece or else a sound, or as `sounds/NAME`.
    std::vector<int> dangers{Intensity::most}; ///< Each has an equal share of the time.
    int rank = Intensity::most;
    std::optional<double> seconds;
    std::string section; ///< To start at.
    std::vector<std::string> parts;
    bool prints_notes = false;
    Path output;
};

/// Renders a piece or a sound with no window, and prints its measurements. Throws BadInput.
int run_listen(const ListenArguments& arguments, const Defs& defs);

} // namespace kheper
