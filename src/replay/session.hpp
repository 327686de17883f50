#pragma once

#include "sim/attempt.hpp"

namespace kheper {

/// An attempt at a level, with all that is needed to play it and to draw it between two ticks.
class Session {
public:
    Session(std::shared_ptr<const Level> level, std::shared_ptr<const Defs> defs, const StartOptions& options = {});

    void advance(const Command& command);
    void restart();

    [[nodiscard]] const Level& level() const { return *level_; }
    [[nodiscard]] const Defs& defs() const { return *defs_; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    [[nodiscard]] const World& world() const { return attempt_.world; }
    [[nodiscard]] const Body& player() const { return world().player_body(); }
    [[nodiscard]] bool is_over() const { return attempt_.outcome != Outcome::running; }
    /// Of the last tick.
    [[nodiscard]] const Events& events() const { return events_; }

private:
    std::shared_ptr<const Level> level_;
    std::shared_ptr<const Defs> defs_;
    StartOptions options_;
    Attempt attempt_;
    Scratch scratch_;
    Events events_;
};

} // namespace kheper
