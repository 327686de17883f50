#pragma once

#include <cstdint>

namespace kheper {

/// Bodies of different teams are foes. Heroes who are each other's rivals count on from `heroes`.
enum class Team : std::uint8_t { enemies, heroes };

} // namespace kheper
