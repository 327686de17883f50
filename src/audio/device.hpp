// One opening of a back end's default device, which plays a mix for as long as both last. Every call may block.
#pragma once

#include "audio/mix.hpp"

#include <miniaudio.h>

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

namespace kheper {

/// This platform's, the best first. If KHEPER_AUDIO is set, only the one that it names.
std::vector<ma_backend> allowed_backends();

/// Whether its server is up and has somewhere to play.
bool has_speakers(ma_backend backend);

class Device {
public:
    /// Null if it cannot be opened.
    static std::unique_ptr<Device> open(ma_backend backend, Mix& mix);

    explicit Device(Mix& mix) : mix_(mix) {}
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// It stands still when the device is lost, which is the one sign of that on every back end.
    [[nodiscard]] std::uint64_t pairs_played() const { return pairs_played_; }

private:
    static void fill(ma_device* device, void* output, const void* input, ma_uint32 pairs);

    Mix& mix_;
    ma_device device_{};
    bool is_open_ = false;
    std::atomic<std::uint64_t> pairs_played_ = 0;
};

} // namespace kheper
