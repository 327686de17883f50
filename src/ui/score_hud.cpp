#include "ui/score_hud.hpp"

#include "present/tell.hpp"
#include "sim/modes/survival/survival.hpp"
#include "sim/rules/style.hpp"
#include "sim/rules/waves.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kheper {
namespace {

constexpr Ticks riser_life = ticks_per_second;

/// One cell for each foe that is left.
void draw_foes(Canvas& canvas, int foes, double left, double width) {
    constexpr int fewest_cells = 24;
    const double pitch = width / std::max(foes, fewest_cells);
    canvas.bar({left, 138}, {width, 12}, ink_of(palette::linen, 0.12), 4);
    for (int cell = 0; cell < foes; ++cell) {
        canvas.bar({left + pitch * cell, 138}, {pitch * 0.7, 12}, ink_of(palette::harm), 4);
    }
}

void draw_score(Canvas& canvas, const Viewer& viewer, const Survival& survival) {
    const World& world = viewer.world();
    const ModeDef& mode = viewer.mode();
    const Tally& tally = viewer.player().tally;
    const RoomState& room = world.rooms[arena_room];
    const double left = canvas.size().x - 364;
    const double right = canvas.size().x - 64;
    const TextStyle label{22, ink_of(palette::linen), Align::left, 0.14};
    const TextStyle figure{22, ink_of(palette::linen), Align::right};
    canvas.bar({left - 24, 30}, {348, 138}, ink_of(palette::obsidian, 0.65));
    const bool has_goal = mode.winning_wave > 0 && !survival.plays_on;
    const bool is_ending = survival.is_won && !survival.plays_on;
    if (is_one_fight(viewer) && room.waves_sent == 0) {
        canvas.text({left, 64}, "GET READY", label);
    } else if (is_one_fight(viewer)) {
        canvas.text({left, 64}, "FOES LEFT", label);
        canvas.text({right, 66}, Words("{}", foes_left(world, arena_room)), {30, ink_of(palette::linen), Align::right});
    } else {
        const int wave = std::max(room.waves_sent, 1);
        canvas.text({left, 64}, has_goal ? Words("WAVE {}/{}", wave, mode.winning_wave) : Words("WAVE {}", wave),
                    label);
        canvas.text({right, 64},
                    room.rest > 0
                        ? Words("{} in {:.0f}", is_ending ? "won, ends" : "next", std::ceil(to_seconds(room.rest)))
                        : Words("{} left", foes_left(world, arena_room)),
                    figure);
    }
    canvas.text({right, 116}, in_thousands(tally.score), {44, ink_of(palette::linen), Align::right});
    const StyleRules& style = viewer.defs().rules.style;
    const int rank = mode.score.style ? rank_of(viewer.player().style.meter, style) : -1;
    // The style meter shows its own multiplier, so this is for one that has more in it.
    if (const double multiplier = multiplier_of(world, viewer.player(), mode, style);
        multiplier > (rank >= 0 ? style.ranks[rank].multiplier : 1) + 0.05) {
        canvas.text({left, 114}, fmt::format("×{:.1f}", multiplier), {34, ink_of(palette::gold)});
    }
    if (mode.has_shop) {
        canvas.text({left, 152}, "SCRAP", label);
        canvas.text({right, 152}, std::to_string(viewer.player().upgrades.scrap),
                    {26, ink_of(palette::gold), Align::right});
    } else if (mode.score.most_fresh > 0) {
        canvas.text({left, 152}, "BODIES", label);
        const double each = 180.0 / mode.score.most_fresh;
        for (int body = 0; body < mode.score.most_fresh; ++body) {
            const double held =
                std::clamp(tally.fresh_bodies - 1 + share_of(tally.fresh_left, mode.score.fresh_for) - body, 0.0, 1.0);
            canvas.bar({right - 180 + each * body, 138}, {each * 0.8, 12}, ink_of(palette::linen, 0.2), 4);
            canvas.bar({right - 180 + each * body, 138}, {each * 0.8 * held, 12},
                       ink_of(palette::spirit, held > 0 ? 1 : 0), 4);
        }
    } else {
        draw_foes(canvas, foes_left(world, arena_room), left, right - left);
    }
}

void draw_board(Canvas& canvas, const Survival& survival, double whole) {
    const Vec2 corner{canvas.size().x - 388, 176};
    const double share = survival.board / whole;
    const std::size_t glitches = survival.glitches.size();
    canvas.bar(corner, {348, 72}, ink_of(palette::obsidian, 0.65));
    canvas.text(corner + Vec2{24, 32}, fmt::format("BOARD {:.0f}%", std::ceil(100 * share)),
                {22, ink_of(palette::linen), Align::left, 0.14});
    canvas.text(corner + Vec2{324, 32}, fmt::format("{} glitch{}", glitches, glitches == 1 ? "" : "es"),
                {22, ink_of(palette::harm, glitches > 0 ? 1 : 0), Align::right});
    canvas.bar(corner + Vec2{24, 44}, {296, 14}, ink_of(palette::linen, 0.2), 5);
    canvas.bar(corner + Vec2{24, 44}, {296 * share, 14}, ink_of(share <= 0.3 ? palette::harm : rgb(0xb8ff5a)), 5);
}

/// An arrowhead on a ring round the crosshair, for what is out of view.
void point_toward(Canvas& canvas, const Camera& camera, const Vec3& place, const Ink& ink) {
    const double bearing = wrap_degrees(aim_along(camera.forward).yaw - aim_along(place - Vec3{camera.eye}).yaw);
    const Vec2 out{sin_degrees(bearing), -cos_degrees(bearing)};
    const Vec2 tip = canvas.size() / 2.0 + out * 250.0;
    for (const auto& [width, stroke] : {std::pair{8.0, ink_of(palette::obsidian, 0.6)}, {4.0, ink}}) {
        for (const double side : {-11.0, 11.0}) {
            canvas.line(tip, tip - out * 14.0 + Vec2{-out.y, out.x} * side, std::abs(bearing) > 30 ? width : 0, stroke);
        }
    }
}

/// From 1 to 0 as a place on the canvas nears a body that asks to be taken, or the tag over it.
double clearance_of(const Vec2& place, const Canvas& canvas, const Viewer& viewer, const Camera& camera) {
    const auto aspect = static_cast<float>(canvas.whole_size().x / canvas.whole_size().y);
    double clearance = 1;
    for (const Body& body : viewer.world().bodies) {
        if (!body.alive() || !is_open_to_hack(body, viewer)) {
            continue;
        }
        const auto feet = camera.on_screen(body.motion.position, aspect);
        const auto top = camera.on_screen(body.motion.position + up * box_of(body, viewer.defs()).size().z, aspect);
        if (feet && top) {
            const Vec2 head = canvas.place_of(*top);
            const double gap = std::max(
                {std::abs(place.x - head.x) - 90, head.y - 90 - place.y, place.y - 24 - canvas.place_of(*feet).y});
            clearance = std::min(clearance, glm::smoothstep(0.0, 30.0, gap));
        }
    }
    return clearance;
}

} // namespace

bool is_one_fight(const Viewer& viewer) {
    return viewer.mode().is_for_score() && viewer.defs()[viewer.level().rooms[arena_room].waves].wave_count() == 1;
}

void ScoreHud::follow(const Viewer& viewer) {
    std::erase_if(risers_, [](Riser& riser) { return ++riser.age >= riser_life; });
    for (const Event& event : viewer.events()) {
        if (!viewer.is_in(event.body)) {
            continue;
        }
        if (const auto* pickup = event.get_if<payload::Pickup>()) {
            const auto same = std::ranges::find_if(
                risers_, [&](const Riser& riser) { return riser.type == event.type && riser.age < riser_life / 4; });
            (same != risers_.end() ? *same : risers_.emplace_back(Riser{event.type, 0, event.position})).amount +=
                pickup->count;
        } else if (const auto* score = event.get_if<payload::Score>(); score != nullptr && !viewer.mode().has_shop) {
            // Kills that come together share one figure.
            const auto same = std::ranges::find_if(risers_, [&](const Riser& riser) {
                return riser.type == event.type && riser.age < riser_life / 4 &&
                       distance(riser.position, event.position) < 200;
            });
            (same != risers_.end() ? *same : risers_.emplace_back(Riser{event.type, 0, event.position})).amount +=
                score->points;
        }
    }
}

void ScoreHud::draw_risers(Canvas& canvas, const Viewer& viewer, const Camera& camera) const {
    const auto aspect = static_cast<float>(canvas.whole_size().x / canvas.whole_size().y);
    for (const Riser& riser : risers_) {
        // What is picked up rises beside the player, who has moved on.
        const bool is_shots = riser.type == Event::Type::ammunition;
        const bool is_score = riser.type == Event::Type::score;
        const double age = share_of(riser.age, riser_life);
        if (const auto at =
                camera.on_screen(is_score ? riser.position : eye_of(viewer.body(), viewer.defs()), aspect)) {
            const Vec2 aside{is_shots ? 80 : -80, 0};
            const Vec2 place = canvas.place_of(*at) + (is_score ? Vec2{} : aside) - Vec2{0, 20 + 70 * age};
            const double opacity = std::min(3 * (1 - age), 1.0) * clearance_of(place, canvas, viewer, camera);
            canvas.text(place, fmt::format("+{:.0f}", riser.amount),
                        {32, ink_of(is_shots ? rgb(0xc8dcff) : palette::gold, opacity), Align::centre});
        }
    }
}

void ScoreHud::draw(Canvas& canvas, const Viewer& viewer, const Camera& camera) const {
    constexpr int few = 3;
    const World& world = viewer.world();
    const ModeDef& mode = viewer.mode();
    const Survival& survival = *survival_in(world);
    draw_score(canvas, viewer, survival);
    if (mode.glitches.board > 0) {
        draw_board(canvas, survival, mode.glitches.board);
    }
    for (const Glitch& glitch : survival.glitches) {
        point_toward(canvas, camera, glitch.position, ink_of(palette::harm));
    }
    const bool is_ending = foes_left(world, arena_room) <= few;
    for (const Body& body : world.bodies) {
        if (is_ending && body.team == Team::enemies) {
            point_toward(canvas, camera, body.motion.position, ink_of(palette::linen));
        }
    }
    draw_risers(canvas, viewer, camera);
}

} // namespace kheper
