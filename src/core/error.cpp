#include "core/error.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace kheper {

std::string Error::text() const {
    return line > 0 ? fmt::format("{}:{}: {}", file, line, cause) : fmt::format("{}: {}", file, cause);
}

std::string Error::brief() const {
    const std::filesystem::path path(file);
    return Error{(path.parent_path().filename() / path.filename()).generic_string(), line, cause}.text();
}

} // namespace kheper
