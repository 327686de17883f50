#pragma once

#include "replay/session.hpp"
#include "support/map_text.hpp"
#include "support/shipped.hpp"

#include <gmock/gmock.h>

namespace kheper {

using testing::HasSubstr;
using Type = Event::Type;

/// Plays input scripts in a level, and remembers what the player's body did on every tick.
class Scenario {
public:
    explicit Scenario(std::string_view map, std::string_view body = "",
                      std::shared_ptr<const Defs> definitions = frozen_defs());

    /// Lines may be parted by semicolons. The records below then hold this script's ticks alone.
    Scenario& run(std::string script);
    /// Holds `inputs` until `done()`, and fails the test if that takes ten seconds.
    Scenario& run_until(std::string_view inputs, const std::function<bool()>& done);
    Scenario& run_until(std::string_view inputs, Type event);
    void advance(const Command& command);

    /// Puts the player somewhere, in the air and with this velocity.
    Scenario& place(const Vec3& feet, const Vec3& velocity = {});

    [[nodiscard]] World& world() { return attempt.world; }
    [[nodiscard]] Player& hero() { return world().players.front(); }
    [[nodiscard]] Survival& survival() { return std::get<Survival>(world().mode); }
    [[nodiscard]] Body& player() { return world().player_body(); }
    [[nodiscard]] Motion& motion() { return player().motion; }
    [[nodiscard]] Vec3 feet() { return motion().position; }
    [[nodiscard]] double speed() { return length(flat(motion().velocity)); }
    [[nodiscard]] const std::string& body_name() { return (*defs)[player().def].name; }
    /// The body made for the map's `index`th `body_*`; null once it is gone.
    [[nodiscard]] Body* spawned(int index = 0);
    [[nodiscard]] Sim sim();
    [[nodiscard]] bool is_in_solid(const Body& body);

    [[nodiscard]] int count(Type type) const;
    [[nodiscard]] double highest() const;
    [[nodiscard]] bool always(const std::function<bool(const Motion&)>& holds) const;
    [[nodiscard]] bool always_grounded() const;
    [[nodiscard]] int ticks_in(Move move) const;

    std::shared_ptr<const Defs> defs;
    Level level;
    Attempt attempt;
    std::vector<Motion> motions;
    Events events;

private:
    Scratch scratch_;
    Events last_events_;
};

SessionConfig config_of(std::string_view map, std::string_view body = "",
                        std::shared_ptr<const Defs> defs = frozen_defs());

/// These two have the game's own definitions, for what is drawn or heard, and for the checks of content.
class ShippedScenario : public Scenario {
public:
    explicit ShippedScenario(std::string_view map, std::string_view body = "",
                             std::shared_ptr<const Defs> definitions = shipped_defs())
        : Scenario(map, body, std::move(definitions)) {}
};

inline SessionConfig shipped_config_of(std::string_view map, std::string_view body = "",
                                       std::shared_ptr<const Defs> defs = shipped_defs()) {
    return config_of(map, body, std::move(defs));
}

SessionConfig shipped_config(const std::string& level);

/// Plays a script, whose lines may be parted by semicolons, from wherever the session is.
Session& play(Session& session, std::string script);

/// Places spread across one tick of travel at top speed, since most faults of collision show only now and then.
inline constexpr std::array start_offsets{0.0, 0.01, 0.73, 2.5, 7.1, 13.37, 21.9, 28.6};

} // namespace kheper
