// A .wav file is its header, and then all of its samples.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace kheper {

/// For that many left and right pairs, at `sample_rate`.
std::string wav_header(std::size_t pairs);
std::string wav_samples(std::span<const std::int16_t> samples);

} // namespace kheper
