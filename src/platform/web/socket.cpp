// A page may open no plain connection.
#include "platform/socket.hpp"

namespace kheper {

std::optional<Socket> connect_locally(std::uint16_t /*port*/) {
    return std::nullopt;
}

void close_socket(Socket /*socket*/) {}

std::optional<std::size_t> send_some(Socket /*socket*/, std::span<const char> /*bytes*/) {
    return std::nullopt;
}

std::optional<std::size_t> receive_some(Socket /*socket*/, std::span<char> /*room*/) {
    return std::nullopt;
}

} // namespace kheper
