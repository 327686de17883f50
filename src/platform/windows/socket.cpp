#include "platform/socket.hpp"

#include "platform/windows/win32.hpp"

namespace kheper {
namespace {

/// Windows tells of a refusal only through `select`, and meanwhile says that the socket is not yet connected.
bool was_refused(Socket socket) {
    fd_set failed{.fd_count = 1, .fd_array = {static_cast<SOCKET>(socket)}};
    timeval at_once{};
    return select(0, nullptr, nullptr, &failed, &at_once) != 0;
}

std::optional<std::size_t> bytes_moved(Socket socket, int result) {
    if (result >= 0) {
        return result;
    }
    const int cause = WSAGetLastError();
    const bool must_wait = (cause == WSAEWOULDBLOCK || cause == WSAENOTCONN) && !was_refused(socket);
    return must_wait ? std::optional<std::size_t>(0) : std::nullopt;
}

} // namespace

std::optional<Socket> connect_locally(std::uint16_t port) {
    // Winsock is never shut down, which would drop what a closed socket has yet to send.
    static WSADATA unused{};
    [[maybe_unused]] static const int started = WSAStartup(MAKEWORD(2, 2), &unused);
    const SOCKET opened = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    u_long on = 1;
    ioctlsocket(opened, FIONBIO, &on);
    setsockopt(opened, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on), sizeof on);
    if (connect(opened, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 &&
        WSAGetLastError() != WSAEWOULDBLOCK) {
        close_socket(static_cast<Socket>(opened));
        return std::nullopt;
    }
    return static_cast<Socket>(opened);
}

void close_socket(Socket socket) {
    closesocket(socket);
}

std::optional<std::size_t> send_some(Socket socket, std::span<const char> bytes) {
    return bytes_moved(socket, send(socket, bytes.data(), static_cast<int>(bytes.size()), 0));
}

std::optional<std::size_t> receive_some(Socket socket, std::span<char> room) {
    const int result = recv(socket, room.data(), static_cast<int>(room.size()), 0);
    return result == 0 ? std::nullopt : bytes_moved(socket, result);
}

} // namespace kheper
