#pragma once

#include "defs/fields.hpp"

namespace kheper {

/// The character of a push: how strong it can be, and how it dies away.
struct ForceDef {
    static constexpr std::string_view folder = "forces";

    std::string name;
    double least = 0;
    double most = 0;
    double lift = 0;
    double most_rise = 10000;
    bool never_down = false;
    Ticks duration = 0;
    Curve horizontal;
    Curve vertical;
};

void declare(Fields& fields, ForceDef& force);

} // namespace kheper
