#pragma once

#include "platform/local_link.hpp"
#include "replay/session.hpp"

namespace kheper {

/// Works the timer of a LiveSplit server on this machine, with the game's clock as its game time.
class LiveSplit {
public:
    explicit LiveSplit(std::uint16_t port) : port_(port) {}

    /// To be called after every frame of play, and after a restart.
    void follow(const Session& session);

    [[nodiscard]] std::uint16_t port() const { return port_; }

private:
    void start();
    void set_time(Ticks clock);
    void split_at(int segment, Ticks clock);

    std::uint16_t port_;
    std::unique_ptr<LocalLink> link_; ///< Never null while it is timing.
    bool is_timing_ = false;
    int segments_done_ = 0;
    Ticks time_sent_ = 0;
};

} // namespace kheper
