#include "ui/hud_view.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

using Cue = HudCue::Kind;

std::optional<HudCue> cue_for_own(const Event& event, const Session& session) {
    const std::string clock = clock_text(session.clock());
    switch (event.type) {
    case Event::Type::hurt:
        if (const Body* attacker = session.world().find(event.other);
            attacker != nullptr && attacker->id != event.body) {
            return HudCue{.kind = Cue::wound, .yaw = aim_along(attacker->motion.position - event.position).yaw};
        }
        return std::nullopt;
    case Event::Type::winded:
        return HudCue{Cue::winded};
    case Event::Type::hack_miss:
        return HudCue{Cue::missed};
    case Event::Type::dry_fire:
        if (session.world().survival.home == event.body) {
            return HudCue{Cue::prompt, "Empty. It trickles back, and the dead drop more"};
        }
        return HudCue{Cue::prompt, "Empty. Take another body with {hack} or hold it to step out"};
    case Event::Type::message:
        return HudCue{Cue::prompt, session.level().messages[event.index]};
    case Event::Type::split:
        return HudCue{Cue::notice, "SPLIT  ", clock};
    case Event::Type::checkpoint:
        // One crossed in the air is saved later, on landing.
        return session.attempt().splits.back().clock == session.clock() ? HudCue{Cue::notice, "CHECKPOINT  ", clock}
                                                                        : HudCue{Cue::notice, "CHECKPOINT"};
    case Event::Type::wave:
        return HudCue{Cue::notice, "WAVE ",
                      event.index > 0 ? fmt::format("{} OF {}", event.amount, event.index)
                                      : fmt::format("{}", event.amount)};
    case Event::Type::won:
        return HudCue{Cue::notice, "WON"};
    case Event::Type::rest:
        return session.level().survival ? HudCue{Cue::notice, "WAVE BEATEN"} : HudCue{Cue::notice, "MORE ARE COMING"};
    case Event::Type::no_room:
        return HudCue{Cue::prompt, "No room to step out here. Find more space"};
    case Event::Type::cleared:
        return HudCue{Cue::notice, "CLEARED"};
    case Event::Type::respawn:
        return HudCue{.kind = Cue::fresh_start,
                      .text = "RE-FORMED",
                      .hint = event.amount > 0 ? "Stuck? Hold {retry} to go back one more checkpoint" : ""};
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<HudCue> cue_for(const Event& event, const Session& session) {
    const World& world = session.world();
    if (event.body == world.player) {
        return cue_for_own(event, session);
    }
    if (event.type == Event::Type::glitch && world.rooms.front().waves_cleared == 0) {
        return HudCue{Cue::prompt,
                      "A glitch is wearing the board down. Get near it, and use the mender.  {swap} Change guns"};
    }
    if (event.type == Event::Type::hurt && event.body == world.survival.home) {
        return HudCue{Cue::prompt, "Your own body is under attack. Hold {hack} to return"};
    }
    if (event.other == world.player && (event.type == Event::Type::hurt || event.type == Event::Type::death)) {
        return HudCue{event.type == Event::Type::hurt ? Cue::hit : Cue::kill};
    }
    return std::nullopt;
}

} // namespace kheper
