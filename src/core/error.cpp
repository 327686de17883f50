#include "core/error.hpp"

#include <fmt/core.h>

namespace kheper {

std::string Error::text() const {
    return line > 0 ? fmt::format("{}:{}: {}", file, line, cause) : fmt::format("{}: {}", file, cause);
}

} // namespace kheper
