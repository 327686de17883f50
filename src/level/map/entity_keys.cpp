#include "level/map/entity_keys.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace kheper {

std::string_view EntityKeys::text(std::string_view key) const {
    const std::string_view value = entity_.value(key);
    const std::size_t first = value.find_first_not_of(" \t");
    return first == std::string_view::npos ? "" : value.substr(first, value.find_last_not_of(" \t") + 1 - first);
}

std::vector<double> EntityKeys::numbers(std::string_view key) const {
    constexpr double largest = 1e9;
    std::vector<double> values;
    for (const std::string_view word : split(text(key))) {
        const std::optional<double> value = parse_number(word);
        if (!value || std::abs(*value) > largest) {
            const std::string_view cause = value ? "is too large" : "is not a number";
            throw BadInput(fault(key, fmt::format("{} in '{}' {}", in_quotes(word), key, cause)));
        }
        values.push_back(*value);
    }
    return values;
}

double EntityKeys::number(std::string_view key, double fallback) const {
    const std::vector<double> values = numbers(key);
    if (values.size() > 1) {
        throw BadInput(fault(key, fmt::format("'{}' needs one number, but is {}", key, in_quotes(text(key)))));
    }
    return values.empty() ? fallback : values.front();
}

double EntityKeys::nonzero(std::string_view key, double fallback) const {
    const double value = number(key);
    return value == 0 ? fallback : value;
}

bool EntityKeys::flag(std::string_view key) const {
    return number(key) != 0;
}

bool EntityKeys::spawnflag(unsigned bit) const {
    return (static_cast<unsigned>(static_cast<int>(number("spawnflags"))) & bit) != 0;
}

Vec3 EntityKeys::triple(std::string_view key) const {
    const std::vector<double> values = numbers(key);
    if (values.empty()) {
        return {};
    }
    if (values.size() != 3) {
        throw BadInput(fault(key, fmt::format("'{}' needs three numbers, but is {}", key, in_quotes(text(key)))));
    }
    return {values[0], values[1], values[2]};
}

Vec3 EntityKeys::origin() const {
    const Vec3 place = triple("origin");
    if (glm::any(glm::greaterThan(glm::abs(place), Vec3{farthest_coordinate}))) {
        throw BadInput(fault("origin", fmt::format("'origin' is beyond ±{}", farthest_coordinate)));
    }
    return place;
}

double EntityKeys::yaw() const {
    return wrap_degrees(has("angle") ? number("angle") : triple("angles").y);
}

Vec3 EntityKeys::facing() const {
    const double angle = number("angle");
    if (angle == -1 || angle == -2) {
        return angle == -1 ? up : -up;
    }
    // Quake's pitch is positive downward.
    return axes_of({.yaw = yaw(), .pitch = has("angle") ? 0 : -triple("angles").x}).forward;
}

Error EntityKeys::fault(std::string_view key, std::string cause) const {
    const MapKey* written = entity_.find(key);
    return {path_, written != nullptr ? written->line : entity_.line, std::move(cause)};
}

} // namespace kheper
