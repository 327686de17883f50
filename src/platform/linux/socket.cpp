#include "platform/socket.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

namespace kheper {
namespace {

std::optional<std::size_t> bytes_moved(ssize_t result) {
    if (result < 0) {
        return errno == EAGAIN ? std::optional<std::size_t>(0) : std::nullopt;
    }
    return result;
}

} // namespace

std::optional<Socket> connect_locally(std::uint16_t port) {
    const int opened = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int on = 1;
    setsockopt(opened, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (connect(opened, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 && errno != EINPROGRESS) {
        close(opened);
        return std::nullopt;
    }
    return opened;
}

void close_socket(Socket socket) {
    close(static_cast<int>(socket));
}

std::optional<std::size_t> send_some(Socket socket, std::span<const char> bytes) {
    return bytes_moved(send(static_cast<int>(socket), bytes.data(), bytes.size(), MSG_NOSIGNAL));
}

std::optional<std::size_t> receive_some(Socket socket, std::span<char> room) {
    const ssize_t result = recv(static_cast<int>(socket), room.data(), room.size(), 0);
    return result == 0 ? std::nullopt : bytes_moved(result);
}

} // namespace kheper
