// Where the game's thread meets the audio thread, which in a browser or a recording is the same thread. The game edits
// channels and publishes a snapshot of them. `render` plays the latest snapshot, with no lock and no allocation.
// Nothing queues up while no device is rendering.
#pragma once

#include "audio/compressor.hpp"
#include "audio/limiter.hpp"
#include "audio/music/performance.hpp"
#include "audio/samples.hpp"
#include "audio/staging.hpp"
#include "audio/triple_buffer.hpp"
#include "defs/bus_effects.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace kheper {

class Reverberator;
class Source;

/// The game's side of a playing sound.
struct Channel {
    std::shared_ptr<Source> source;
    Staging staging;
};

class Mix {
public:
    Mix();
    ~Mix();

    /// The channel stays where it is until it is stopped. `side` is as in Waveform, or null for mono.
    [[nodiscard]] Channel& start(std::shared_ptr<const Samples> samples, Playback playback,
                                 std::shared_ptr<const Samples> side = nullptr);
    /// Fades it out, too fast to be heard as a fade.
    void stop(const Channel& channel);
    void set_ears(const Ears& ears) { ears_ = ears; }
    void set_reverb(const Reverb& reverb) { reverb_ = reverb; }
    void set_compression(const Compression& compression) { compression_ = compression; }
    [[nodiscard]] MusicCue& music() { return music_; }
    /// No change is heard before this, and then all are heard from the same sample.
    void publish();

    /// Mixes the next left and right pairs. These alone are for the audio thread.
    void render(std::span<float> pairs);
    void render(std::span<std::int16_t> pairs);

private:
    struct Snapshot {
        struct Entry {
            std::shared_ptr<Source> source;
            Levels levels;
        };
        std::vector<Entry> entries;
        Reverb reverb;
        Compression compression;
        MusicCue music;
        double master = 1;
    };

    struct Stopped {
        Channel channel;
        /// How many blocks had begun when its stop was published. Those may yet set it sounding.
        std::optional<std::uint64_t> blocks_unaware;
    };

    /// The next samples, up to the end of a block and no more than `most`.
    std::span<const float> take(std::size_t most);

    std::list<Channel> channels_;
    std::vector<Stopped> stopped_; ///< Still fading.
    Ears ears_;
    Reverb reverb_;
    Compression compression_;
    MusicCue music_;

    TripleBuffer<Snapshot> snapshots_;
    std::atomic<std::uint64_t> blocks_begun_ = 0;
    std::atomic<std::uint64_t> blocks_done_ = 0;

    // The audio thread's.
    std::unique_ptr<Reverberator> room_;
    Compressor compressor_;
    Limiter limiter_;
    BlockOfPairs block_{};
    std::span<const float> untaken_;
};

} // namespace kheper
