#include "ui/hud_view.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

using Kind = HudCue::Kind;

std::optional<HudCue> cue_for_own(const Event& event, const Viewer& viewer) {
    const std::string clock = clock_text(viewer.clock());
    switch (event.type) {
    case Event::Type::hurt:
        if (const Body* attacker = viewer.world().find(event.as<payload::Hurt>().attacker);
            attacker != nullptr && attacker->id != event.body) {
            return HudCue{.kind = Kind::wound, .yaw = aim_along(attacker->motion.position - event.position).yaw};
        }
        return std::nullopt;
    case Event::Type::winded:
        return HudCue{Kind::winded};
    case Event::Type::hack_miss:
        return HudCue{Kind::missed};
    case Event::Type::ward_block:
        return HudCue{Kind::blocked};
    case Event::Type::hack_ready:
        return HudCue{Kind::hack_ready};
    case Event::Type::feat: {
        const auto& [feat, points] = event.as<payload::Feat>();
        return HudCue{.kind = Kind::feat, .text = viewer.defs()[feat].title, .points = points};
    }
    case Event::Type::rank:
        return HudCue{Kind::rank};
    case Event::Type::dry_fire:
        if (viewer.player().home == event.body) {
            return HudCue{Kind::prompt, "Empty. It trickles back, and the dead drop more"};
        }
        return HudCue{Kind::prompt, viewer.mode().allows_hack
                                        ? "Empty. Take another body with {hack} or hold it to step out"
                                        : "Empty"};
    case Event::Type::message:
        return HudCue{Kind::prompt, viewer.level().messages[event.as<payload::Message>().index]};
    case Event::Type::split:
        return HudCue{Kind::notice, "SPLIT  ", clock};
    case Event::Type::checkpoint:
        // One crossed in the air is saved later, on landing.
        return viewer.attempt().splits.back().clock == viewer.clock() ? HudCue{Kind::notice, "CHECKPOINT  ", clock}
                                                                      : HudCue{Kind::notice, "CHECKPOINT"};
    case Event::Type::wave: {
        const auto& [number, count] = event.as<payload::Wave>();
        if (count == 1 && viewer.mode().is_for_score()) {
            return std::nullopt; // The level's title is showing, and says more.
        }
        return HudCue{Kind::notice, "WAVE ",
                      count > 0 ? fmt::format("{} OF {}", number, count) : fmt::format("{}", number)};
    }
    case Event::Type::won:
        return HudCue{Kind::notice, "WON"};
    case Event::Type::rest:
        return viewer.mode().is_for_score() ? HudCue{Kind::notice, "WAVE BEATEN"}
                                            : HudCue{Kind::notice, "MORE ARE COMING"};
    case Event::Type::no_room:
        return HudCue{Kind::prompt, "No room to step out here. Find more space"};
    case Event::Type::cleared:
        return HudCue{Kind::notice, "CLEARED"};
    case Event::Type::respawn:
        return HudCue{.kind = Kind::fresh_start,
                      .text = "RE-FORMED",
                      .hint = event.as<payload::Respawn>().seems_stuck
                                  ? "Stuck? Hold {retry} to go back one more checkpoint"
                                  : ""};
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<HudCue> cue_for(const Event& event, const Viewer& viewer) {
    const World& world = viewer.world();
    if (viewer.is_in(event.body) || subject_of(event.type) == Event::Subject::level) {
        return cue_for_own(event, viewer);
    }
    if (event.type == Event::Type::glitch && world.rooms.front().waves_cleared == 0) {
        return HudCue{Kind::prompt,
                      "A glitch is wearing the board down. Get near it, and use the mender.  {swap} Change guns"};
    }
    if (event.type == Event::Type::hurt && event.body == viewer.player().home) {
        return HudCue{Kind::prompt, "Your own body is under attack. Hold {hack} to return"};
    }
    if (event.type == Event::Type::hurt && viewer.is_in(event.as<payload::Hurt>().attacker)) {
        return HudCue{event.as<payload::Hurt>().is_weak_point ? Kind::weak_hit : Kind::hit};
    }
    if (event.type == Event::Type::death && viewer.is_in(event.as<payload::Death>().killer)) {
        return HudCue{Kind::kill};
    }
    return std::nullopt;
}

} // namespace kheper
