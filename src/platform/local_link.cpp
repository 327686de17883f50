#include "platform/local_link.hpp"

#include "platform/socket.hpp"

#include <array>

namespace kheper {

LocalLink::LocalLink(std::uint16_t port) : socket_(connect_locally(port)) {}

LocalLink::~LocalLink() {
    hang_up();
}

void LocalLink::hang_up() {
    if (socket_) {
        close_socket(*socket_);
        socket_.reset();
    }
}

void LocalLink::send(std::string_view bytes) {
    constexpr std::size_t longest_queue = 1U << 16U;
    if (!socket_) {
        return;
    }
    queue_ += bytes;
    const std::optional<std::size_t> sent = send_some(*socket_, queue_);
    if (!sent || queue_.size() > longest_queue) {
        hang_up();
    }
    queue_.erase(0, sent.value_or(0));
}

std::optional<std::string> LocalLink::receive_line() {
    std::array<char, 256> chunk{};
    if (socket_ && received_.size() < chunk.size()) {
        const std::optional<std::size_t> count = receive_some(*socket_, chunk);
        received_.append(chunk.data(), count.value_or(0));
        if (!count) {
            hang_up();
        }
    }
    const std::size_t end = received_.find('\n');
    if (end == std::string::npos) {
        return std::nullopt;
    }
    std::string line = received_.substr(0, received_.find_first_of("\r\n"));
    received_.erase(0, end + 1);
    return line;
}

} // namespace kheper
