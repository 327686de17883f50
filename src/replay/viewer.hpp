#pragma once

#include "replay/session.hpp"

namespace kheper {

/// A session as one hero has it. Pictures, sound, the HUD and traces are given one of these, and so have no way to
/// assume which hero they are for. It is two words long, and the session must outlive it.
class Viewer {
public:
    // NOLINTNEXTLINE(google-explicit-constructor): a session for one has only one viewer
    Viewer(const Session& session, int hero = 0) : session_(&session), hero_(hero) {}

    /// In World::players.
    [[nodiscard]] int hero() const { return hero_; }
    [[nodiscard]] const Player& player() const { return world().players[hero_]; }
    [[nodiscard]] const Body& body() const { return world().body_of(player()); }
    [[nodiscard]] bool is_in(BodyId id) const { return id == player().body; }
    [[nodiscard]] bool is_ally(const Body& other) const { return other.team == player().team; }

    [[nodiscard]] const SessionConfig& config() const { return session_->config(); }
    [[nodiscard]] const Level& level() const { return session_->level(); }
    [[nodiscard]] const Defs& defs() const { return session_->defs(); }
    [[nodiscard]] const ModeDef& mode() const { return session_->mode(); }
    [[nodiscard]] const Timeline& timeline() const { return session_->timeline(); }
    [[nodiscard]] const Attempt& attempt() const { return session_->attempt(); }
    [[nodiscard]] const World& world() const { return session_->world(); }
    [[nodiscard]] const Events& events() const { return session_->events(); }
    [[nodiscard]] Ticks clock() const { return session_->clock(); }
    [[nodiscard]] bool is_over() const { return session_->is_over(); }

private:
    const Session* session_;
    int hero_;
};

} // namespace kheper
