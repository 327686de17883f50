#pragma once

// The bot's feet in a fight: it goes where it wants to, unless something that it has seen coming is in the way.

#include "bots/human/reflexes.hpp"

namespace kheper {

class Footwork {
public:
    Footwork(const Viewer& viewer, Reflexes& reflexes) : viewer_(viewer), reflexes_(reflexes) {}

    /// Heads that way, round obstacles, drops and threats. It dashes through a threat that it cannot get round.
    void go(BotIntent& intent, const Vec3& way);

    /// The same, by a path if the body has a mesh to walk on.
    void seek(BotIntent& intent, const Vec3& place);

    /// The way that it is heading, if that is safe.
    void dash(BotIntent& intent) const;

private:
    void choose_heading(const Vec3& wanted, bool is_on_path);
    void step(BotIntent& intent, const Vec3& way, bool is_on_path);

    Viewer viewer_;
    Reflexes& reflexes_;
    Vec3 heading_{};
    Ticks dash_at_ = 0; ///< On the session's clock; zero if no dash is planned.
    PathFinder path_finder_;
    NavPath path_;
};

} // namespace kheper
