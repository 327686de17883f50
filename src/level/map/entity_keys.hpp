#pragma once

#include "core/angles.hpp"
#include "core/ticks.hpp"
#include "level/map/map_file.hpp"

namespace kheper {

/// An entity's values by type. A key that is absent or empty gives the fallback; a malformed one throws BadInput.
class EntityKeys {
public:
    EntityKeys(const MapEntity& entity, const std::string& path) : entity_(entity), path_(path) {}

    [[nodiscard]] const MapEntity& entity() const { return entity_; }
    [[nodiscard]] std::string_view text(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return !text(key).empty(); }
    [[nodiscard]] std::vector<double> numbers(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
    /// Quake cannot tell 0 from a key left out, and its maps count on that.
    [[nodiscard]] double nonzero(std::string_view key, double fallback) const;
    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] bool spawnflag(unsigned bit) const;
    [[nodiscard]] Vec3 origin() const;
    [[nodiscard]] double yaw() const;
    /// Where `angle` or `angles` points; an `angle` of -1 is up and -2 is down.
    [[nodiscard]] Vec3 facing() const;

    [[nodiscard]] Error fault(std::string_view key, std::string cause) const;

private:
    [[nodiscard]] Vec3 triple(std::string_view key) const;

    const MapEntity& entity_;
    const std::string& path_;
};

/// Quake writes a wait that does not end as a negative time.

inline Ticks wait_ticks(double seconds) {
    return seconds < 0 ? forever : to_ticks(std::min(seconds, to_seconds(longest_run)));
}

} // namespace kheper
