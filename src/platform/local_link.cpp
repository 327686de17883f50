#include "platform/local_link.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace kheper {

LocalLink::LocalLink(std::uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int on = 1;
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    is_broken_ =
        connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 && errno != EINPROGRESS;
}

LocalLink::~LocalLink() {
    close(socket_);
}

void LocalLink::send(std::string_view bytes) {
    constexpr std::size_t longest_queue = 1U << 16U;
    if (is_broken_) {
        return;
    }
    queue_ += bytes;
    const ssize_t sent = ::send(socket_, queue_.data(), queue_.size(), MSG_NOSIGNAL);
    is_broken_ = (sent < 0 && errno != EAGAIN) || queue_.size() > longest_queue;
    queue_.erase(0, sent < 0 ? 0 : sent);
}

std::optional<std::string> LocalLink::receive_line() {
    std::array<char, 256> chunk{};
    if (!is_broken_ && received_.size() < chunk.size()) {
        const ssize_t count = recv(socket_, chunk.data(), chunk.size(), 0);
        is_broken_ = count == 0 || (count < 0 && errno != EAGAIN);
        received_.append(chunk.data(), count < 0 ? 0 : count);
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
