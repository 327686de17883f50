#include "audio/files/wav_file.hpp"

#include "audio/samples.hpp"

namespace kheper {
namespace {

void put_little_endian(std::string& bytes, std::size_t value, int size) {
    for (int byte = 0; byte < size; ++byte) {
        bytes.push_back(static_cast<char>(value >> (8 * byte)));
    }
}

} // namespace

std::string wav_header(std::size_t pairs) {
    constexpr std::size_t header_size = 44;
    constexpr std::size_t pair_size = 4;
    std::string bytes = "RIFF";
    const auto put = [&](std::size_t value, int size) { put_little_endian(bytes, value, size); };
    put(header_size - 8 + pairs * pair_size, 4);
    bytes += "WAVEfmt ";
    put(16, 4); // The size of the rest of this chunk
    put(1, 2);  // Plain PCM
    put(2, 2);  // Channels
    put(sample_rate, 4);
    put(sample_rate * pair_size, 4);
    put(pair_size, 2);
    put(16, 2); // Bits in a sample
    bytes += "data";
    put(pairs * pair_size, 4);
    return bytes;
}

std::string wav_samples(std::span<const std::int16_t> samples) {
    std::string bytes;
    bytes.reserve(samples.size_bytes());
    for (const std::int16_t sample : samples) {
        put_little_endian(bytes, static_cast<std::uint16_t>(sample), 2);
    }
    return bytes;
}

} // namespace kheper
