#pragma once

namespace kheper {

/// The goal `finish`. A trigger ends it and the attempt has the clock, so it needs no state and no hook.
struct Race {};

} // namespace kheper
