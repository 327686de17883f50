// What is wrong with a .wav or an .ogg, in words. A decoder only says that it failed, or plays on past the damage.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kheper {

/// Goes by the bytes, and not by the file's name.
std::optional<std::string> fault_in_container(std::string_view bytes);

} // namespace kheper
