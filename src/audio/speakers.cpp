#include "audio/speakers.hpp"

#include "audio/device.hpp"
#include "audio/samples.hpp"
#include "core/system.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace kheper {
namespace {

/// The keeper counts time in these.
constexpr std::chrono::milliseconds keeper_beat{250};
constexpr int beats_between_tries = 4;
constexpr int beats_of_stall = 4;
/// A Bluetooth headset can take seconds to wake.
constexpr int beats_of_waking = 20;
/// A server that is restarting needs the card, so no lesser back end may take it for this many tries.
constexpr int tries_of_grace = 5;
/// A server that hangs must not hold up the game's exit.
constexpr std::chrono::seconds longest_closing{2};

class Keeper {
public:
    Keeper(std::shared_ptr<Mix> mix, std::vector<ma_backend> backends, std::future<void> quit)
        : mix_(std::move(mix)), backends_(std::move(backends)), quit_(std::move(quit)) {}

    void operator()() const {
        int grace = 0;
        do {
            const std::size_t allowed = grace > 0 ? 1 : backends_.size();
            grace = std::max(grace - 1, 0);
            for (std::size_t rank = 0; rank < allowed; ++rank) {
                if (const std::unique_ptr device = Device::open(backends_[rank], *mix_)) {
                    watch(*device, std::span(backends_).first(rank));
                    grace = rank == 0 ? tries_of_grace : 0;
                    break;
                }
            }
        } while (rest(beats_between_tries));
    }

private:
    /// False once it is time to quit.
    [[nodiscard]] bool rest(int beats) const {
        return quit_.wait_for(beats * keeper_beat) == std::future_status::timeout;
    }

    /// Returns when the device is lost, or one of the `better` back ends has come.
    void watch(const Device& device, std::span<const ma_backend> better) const {
        std::uint64_t played = 0;
        int stalled = 0;
        for (std::uint64_t beat = 1; rest(1); ++beat) {
            const std::uint64_t before = std::exchange(played, device.pairs_played());
            stalled = played == before ? stalled + 1 : 0;
            // Filling its buffer does not show that a device is awake.
            const bool has_woken = played > to_samples(0.25);
            if (stalled >= (has_woken ? beats_of_stall : beats_of_waking) ||
                (beat % beats_between_tries == 0 && std::ranges::any_of(better, has_speakers))) {
                return;
            }
        }
    }

    std::shared_ptr<Mix> mix_;
    std::vector<ma_backend> backends_;
    std::future<void> quit_;
};

} // namespace

Speakers::Speakers(const std::shared_ptr<Mix>& mix) {
    std::vector<ma_backend> backends = allowed_backends();
    if (backends.empty()) {
        return;
    }
    if (has_threads()) {
        std::packaged_task<void()> task(Keeper(mix, std::move(backends), quit_.get_future()));
        has_quit_ = task.get_future();
        keeper_ = std::thread(std::move(task));
    } else {
        device_ = Device::open(backends.front(), *mix);
    }
}

Speakers::~Speakers() {
    if (!keeper_.joinable()) {
        return;
    }
    quit_.set_value();
    if (has_quit_.wait_for(longest_closing) == std::future_status::ready) {
        keeper_.join();
    } else {
        keeper_.detach();
    }
}

} // namespace kheper
