#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace kheper {

/// The bytes of a .wav file of these left and right pairs, at `sample_rate`.
std::string wav_bytes(std::span<const std::int16_t> pairs);

} // namespace kheper
