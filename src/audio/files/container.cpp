#include "audio/files/container.hpp"

#include <boost/crc.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace kheper {
namespace {

using Signature = std::pair<std::string_view, std::string_view>;

/// What other formats begin with, and their names.
constexpr auto other_containers = std::to_array<Signature>(
    {{"ID3", "MP3"}, {"\xFF\xFB", "MP3"}, {"\xFF\xF3", "MP3"}, {"fLaC", "FLAC"}, {"FORM", "AIFF"}, {"MThd", "MIDI"}});
constexpr auto other_ogg_codecs =
    std::to_array<Signature>({{"OpusHead", "Opus"}, {"\177FLAC", "FLAC"}, {"Speex", "Speex"}, {"\200theora", "video"}});
/// PCM, ADPCM, floats, A-law, µ-law, IMA ADPCM, and the tag that leads to a longer one.
constexpr auto decodable_wav_tags = std::to_array<std::uint32_t>({1, 2, 3, 6, 7, 0x11, 0xFFFE});

/// Bytes past the end count as zero.
std::uint32_t little_endian_at(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t byte = 0; byte < size && at + byte < bytes.size(); ++byte) {
        value |= std::uint32_t{static_cast<unsigned char>(bytes[at + byte])} << (8 * byte);
    }
    return value;
}

std::optional<std::string> fault_in_wav(std::string_view bytes) {
    constexpr std::size_t heading = 8;
    // A program that writes to a pipe cannot go back to fill in the length, and leaves one this large.
    constexpr std::uint32_t unknown_length = 0x7FFF0000;
    for (bytes.remove_prefix(12); bytes.size() >= heading;) {
        const std::uint32_t size = little_endian_at(bytes, 4, 4);
        const std::size_t there = bytes.size() - heading;
        if (bytes.starts_with("data")) {
            return size <= there || size >= unknown_length
                       ? std::nullopt
                       : std::optional(fmt::format("is cut short: it has {} of its {} bytes of sound", there, size));
        }
        if (size > there) {
            break;
        }
        if (const std::uint32_t tag = little_endian_at(bytes, heading, 2);
            bytes.starts_with("fmt ") && std::ranges::count(decodable_wav_tags, tag) == 0) {
            return fmt::format("is compressed in a way that is not supported (format {:#x}). Export it as PCM", tag);
        }
        bytes.remove_prefix(heading + std::min<std::size_t>(size + size % 2, there));
    }
    return "is damaged or cut short: it ends before its sound begins";
}

bool has_right_checksum(std::string_view page) {
    constexpr std::size_t checksum_at = 22;
    constexpr std::array<char, 4> blank{};
    boost::crc_optimal<32, 0x04C11DB7> sum;
    sum.process_bytes(page.data(), checksum_at);
    sum.process_bytes(blank.data(), blank.size());
    sum.process_bytes(page.data() + checksum_at + blank.size(), page.size() - checksum_at - blank.size());
    return sum.checksum() == little_endian_at(page, checksum_at, 4);
}

std::optional<std::string> fault_in_codec(std::string_view packet) {
    if (packet.starts_with("\001vorbis")) {
        return std::nullopt;
    }
    const auto is_it = [&](const Signature& codec) { return packet.starts_with(codec.first); };
    const auto known = std::ranges::find_if(other_ogg_codecs, is_it); // NOLINT(readability-qualified-auto)
    return fmt::format("holds {}, which is not supported. Export it as Ogg Vorbis",
                       known != other_ogg_codecs.end() ? known->second : "an unknown codec");
}

std::optional<std::string> fault_in_ogg(std::string_view bytes) {
    constexpr std::size_t heading = 27;
    constexpr std::uint32_t last_page_flag = 4;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::string_view rest = bytes.substr(at);
        const std::size_t segments = little_endian_at(rest, heading - 1, 1);
        std::size_t size = heading + segments;
        for (std::size_t segment = 0; segment < segments; ++segment) {
            size += little_endian_at(rest, heading + segment, 1);
        }
        if (size > rest.size()) {
            return fmt::format("is cut short: it ends in the middle of the page at byte {}", at);
        }
        if (!rest.starts_with("OggS") || !has_right_checksum(rest.substr(0, size))) {
            return fmt::format("is damaged: the page at byte {} fails its checksum", at);
        }
        if (std::optional<std::string> fault =
                at == 0 ? fault_in_codec(rest.substr(heading + segments)) : std::nullopt) {
            return fault;
        }
        if ((little_endian_at(rest, 5, 1) & last_page_flag) != 0) {
            break;
        }
        at += size;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> fault_in_container(std::string_view bytes) {
    if (bytes.starts_with("OggS")) {
        return fault_in_ogg(bytes);
    }
    if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8).starts_with("WAVE")) {
        return fault_in_wav(bytes);
    }
    for (const auto& [signature, format] : other_containers) {
        if (bytes.starts_with(signature)) {
            return fmt::format("is {}, which is not supported. Export it as WAV or Ogg Vorbis", format);
        }
    }
    return bytes.empty() ? "is empty" : "is neither WAV nor Ogg Vorbis";
}

} // namespace kheper
