#include "audio/wav_file.hpp"

#include "audio/samples.hpp"

namespace kheper {

std::string wav_bytes(std::span<const std::int16_t> pairs) {
    constexpr std::size_t header_size = 44;
    constexpr std::size_t pair_size = 4;
    std::string bytes;
    bytes.reserve(header_size + pairs.size_bytes());
    const auto put = [&](std::size_t value, int size) {
        for (int byte = 0; byte < size; ++byte) {
            bytes.push_back(static_cast<char>(value >> (8 * byte)));
        }
    };
    bytes += "RIFF";
    put(header_size - 8 + pairs.size_bytes(), 4);
    bytes += "WAVEfmt ";
    put(16, 4); // The size of the rest of this chunk
    put(1, 2);  // Plain PCM
    put(2, 2);  // Channels
    put(sample_rate, 4);
    put(sample_rate * pair_size, 4);
    put(pair_size, 2);
    put(16, 2); // Bits in a sample
    bytes += "data";
    put(pairs.size_bytes(), 4);
    for (const std::int16_t sample : pairs) {
        put(static_cast<std::uint16_t>(sample), 2);
    }
    return bytes;
}

} // namespace kheper
