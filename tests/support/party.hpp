#pragma once

#include "replay/viewer.hpp"
#include "support/scenario.hpp"

namespace kheper {

/// A session of several heroes, who each play a script at once.
class Party {
public:
    Party(std::string_view map, int heroes, std::shared_ptr<const Defs> defs = frozen_defs());

    /// One for each of the first heroes; the rest stand still. `events` then holds those of these ticks alone.
    Party& run(std::vector<std::string> scripts);

    [[nodiscard]] Viewer hero(int index) const { return {session, index}; }
    [[nodiscard]] Vec3 feet(int index) const { return hero(index).body().motion.position; }
    [[nodiscard]] const std::string& body_name(int index) const { return session.defs()[hero(index).body().def].name; }
    /// The words of a script that aim that hero at a place.
    [[nodiscard]] std::string aim(int index, const Vec3& place) const;
    [[nodiscard]] int count(Type type) const;

    Session session;
    Events events;
};

} // namespace kheper
