// The one search for somewhere to put a body.
#pragma once

#include "core/box.hpp"

#include <optional>
#include <span>

namespace kheper {

/// Offsets to try in search of room, from none at all to 128 units: nearer first, and of those the upward ones.
std::span<const Vec3> nudges();

/// Where a body is wanted.
struct Berth {
    Vec3 feet{};
    Box box;       ///< The body's, with its feet there.
    Vec3 anchor{}; ///< A point that is on the right side of every wall, even if the box is not.

    static Berth at(const Vec3& feet, double width, double height) {
        const Box box = standing_box(feet, width, height);
        return {feet, box, box.centre()};
    }
};

/// The nearest place for the feet that no wall parts from the berth, or nothing. `is_open(box, travel)` says whether
/// the box is clear of the level all along its travel, and `is_free(box)` whether it will do in other ways.
template <class IsOpen, class IsFree>
std::optional<Vec3> find_room(Berth berth, const IsOpen& is_open, const IsFree& is_free,
                              std::span<const Vec3> tries = nudges()) {
    // As much of the body as fits round the anchor must be able to go the whole way.
    std::optional<Box> probe;
    for (double scale = 1; !probe && scale >= 1.0 / 16; scale /= 2) {
        const Box part{glm::mix(berth.anchor, berth.box.min, scale), glm::mix(berth.anchor, berth.box.max, scale)};
        probe = is_open(part, Vec3{}) ? std::optional(part) : std::nullopt;
    }
    // One that is buried comes out at the nearest face, and goes on from there.
    for (std::size_t way = 0; !probe && way < nudges().size(); ++way) {
        if (const Box out = berth.box.moved(nudges()[way]); is_open(out, Vec3{})) {
            berth = {berth.feet + nudges()[way], out};
            probe = out;
        }
    }
    for (const Vec3& nudge : tries) {
        if (const Box box = berth.box.moved(nudge);
            probe && is_open(box, Vec3{}) && is_free(box) && is_open(*probe, nudge)) {
            return berth.feet + nudge;
        }
    }
    return std::nullopt;
}

template <class IsOpen>
std::optional<Vec3> find_room(const Berth& berth, const IsOpen& is_open) {
    return find_room(berth, is_open, [](const Box& /*box*/) { return true; });
}

} // namespace kheper
