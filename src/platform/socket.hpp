// For platform/ alone: a TCP socket on which nothing waits.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace kheper {

using Socket = std::intptr_t;

/// Begins to connect to that port of this machine.
std::optional<Socket> connect_locally(std::uint16_t port);
void close_socket(Socket socket);

/// These two return how many bytes went or came, which may be none; or nothing if the connection has failed or ended.
std::optional<std::size_t> send_some(Socket socket, std::span<const char> bytes);
std::optional<std::size_t> receive_some(Socket socket, std::span<char> room);

} // namespace kheper
