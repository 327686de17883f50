#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kheper {

/// A TCP connection to a program on this machine, on which nothing ever waits.
class LocalLink {
public:
    /// Begins to connect. What is sent meanwhile is queued.
    explicit LocalLink(std::uint16_t port);
    LocalLink(const LocalLink&) = delete;
    LocalLink& operator=(const LocalLink&) = delete;
    ~LocalLink();

    /// Queues the bytes, and sends as much of the queue as the other end will take now.
    void send(std::string_view bytes);

    /// The next whole line that has come, without its end.
    std::optional<std::string> receive_line();

    /// Nobody listens, or they have gone. It stays broken.
    [[nodiscard]] bool is_broken() const { return !socket_; }
    [[nodiscard]] bool is_backed_up() const { return !queue_.empty(); }

private:
    void hang_up();

    std::optional<std::intptr_t> socket_;
    std::string queue_;
    std::string received_;
};

} // namespace kheper
