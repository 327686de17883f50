// Keeps a mix playing on the default device. The system moves an open device's sound when a headset comes or goes.
// For the rest, such as a server that restarts or a first device that comes late, a thread of this class's own opens
// the device again, so that no frame waits for it. A browser has no threads, and never takes its device away.
#pragma once

#include "audio/mix.hpp"

#include <future>
#include <memory>
#include <thread>

namespace kheper {

class Device;

class Speakers {
public:
    explicit Speakers(const std::shared_ptr<Mix>& mix);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers();

private:
    std::unique_ptr<Device> device_; ///< Only where there is no keeper to hold it.
    std::promise<void> quit_;
    std::future<void> has_quit_;
    std::thread keeper_;
};

} // namespace kheper
