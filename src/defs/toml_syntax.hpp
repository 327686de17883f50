// TOML from text, with faults named as the person who typed it would know them. Throws BadInput.
#pragma once

#include "core/files.hpp"

#include <toml++/toml.h>

namespace kheper {

toml::table parse_toml(std::string_view text, const Path& path);
toml::table read_toml(const Path& path);

} // namespace kheper
