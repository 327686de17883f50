// The one search for somewhere to put a body.
#pragma once

#include "core/box.hpp"

#include <optional>
#include <span>

namespace kheper {

/// Offsets to try in search of room, from none at all to 128 units: nearer first, and of those the upward ones.
std::span<const Vec3> nudges();

/// Where a body is wanted.
struct Placement {
    Vec3 feet{};
    Box box;       ///< The body's, with its feet there.
    Vec3 anchor{}; ///< A point that is on the right side of every wall, even if the box is not.

    static Placement at(const Vec3& feet, double width, double height) {
        const Box box = standing_box(feet, width, height);
        return {feet, box, box.centre()};
    }
};

/// The nearest place for the feet that no wall parts from the one wanted, or nothing. `is_open(box, travel)` is as
/// `HullTree::lets_pass`, of the whole level, and `is_free(box)` says whether a place will do in other ways.
template <class IsOpen, class IsFree>
std::optional<Vec3> find_room(const Placement& placement, const IsOpen& is_open, const IsFree& is_free,
                              std::span<const Vec3> tries = nudges()) {
    // As much of the body as fits round the anchor must be able to go the whole way. If none does, it is buried, and
    // may come out through what it is buried in and nothing else.
    Box probe = placement.box;
    for (int halving = 0; halving < 4 && !is_open(probe, Vec3{}); ++halving) {
        probe = {(probe.min + placement.anchor) / 2.0, (probe.max + placement.anchor) / 2.0};
    }
    for (const Vec3& nudge : tries) {
        if (const Box box = placement.box.moved(nudge); is_open(box, Vec3{}) && is_free(box) && is_open(probe, nudge)) {
            return placement.feet + nudge;
        }
    }
    return std::nullopt;
}

template <class IsOpen>
std::optional<Vec3> find_room(const Placement& placement, const IsOpen& is_open) {
    return find_room(placement, is_open, [](const Box& /*box*/) { return true; });
}

} // namespace kheper
