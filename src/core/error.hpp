// Bugs assert. Bad input is a value: a loader returns a Result, whose Error names the file, line and cause.
#pragma once

#include <expected>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

namespace kheper {

struct Error {
    std::string file;
    int line = 0; ///< From 1; 0 where the fault is in no one line.
    std::string cause;

    /// `file:line: cause`
    [[nodiscard]] std::string text() const;
    /// The same for a screen, with only the file's last folder, which tells a body from a brain of the same name.
    [[nodiscard]] std::string brief() const;
    /// `file:line: warning: cause`
    [[nodiscard]] std::string as_warning() const { return Error{file, line, "warning: " + cause}.text(); }
};

template <class T>
using Result = std::expected<T, Error>;

/// Carries an Error from deep in a loader to the `catching` at its entrance, and no further.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(Error error) : std::runtime_error(error.text()), error_(std::move(error)) {}
    [[nodiscard]] const Error& error() const { return error_; }

private:
    Error error_;
};

template <class Load>
Result<std::invoke_result_t<Load>> catching(const Load& load) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Load>>) {
            load();
            return {};
        } else {
            return load();
        }
    } catch (const BadInput& bad) {
        return std::unexpected(bad.error());
    }
}

template <class T>
T or_throw(Result<T> result) {
    if (!result) {
        throw BadInput(std::move(result.error()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace kheper
