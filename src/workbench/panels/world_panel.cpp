#include "workbench/panels/world_panel.hpp"

#include "core/suggestions.hpp"
#include "core/text.hpp"
#include "level/collision/room.hpp"
#include "sim/carry_over.hpp"
#include "sim/space.hpp"
#include "ui/style.hpp"
#include "workbench/gizmos/gizmos.hpp"
#include "workbench/panels/widgets.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace kheper {
namespace {

World& world_to_change(const PanelState& panels) {
    return panels.requests.attempt.emplace(panels.session.attempt()).world;
}

std::optional<Vec3> clear_place_near(const Vec3& wanted, const Moveset::Size& size, const Session& session) {
    const auto is_free = [&](const Box& box) {
        return std::ranges::none_of(session.world().bodies,
                                    [&](const Body& body) { return box_of(body, session.defs()).touches(box); });
    };
    return find_room(Placement::at(wanted, size.width, size.height), OpenWay{session.level(), session.world()},
                     is_free);
}

/// Where the crosshair points, facing the camera.
void spawn(const PanelState& panels, DefId<BodyDef> def) {
    constexpr double farthest = 600;
    const Session& session = panels.session;
    const bool is_side_on = session.mode().is_side_on();
    const Vec3 eye = is_side_on ? eye_of(session.player_body(), session.defs()) : Vec3{panels.camera.eye};
    const Vec3 ahead = is_side_on ? heading_of(session.player_body().facing) / 3.0 : Vec3{panels.camera.forward};
    const Touch touch = cast_at_level(session.level(), session.world(), eye, ahead * farthest, contents::stops_bodies);
    const std::optional<Vec3> feet =
        clear_place_near(eye + ahead * farthest * touch.fraction, session.defs()[def].moves.size, session);
    if (feet && session.world().bodies.size() < most_bodies) {
        add_body(world_to_change(panels), session.defs(), def, {*feet, aim_along(-ahead).yaw});
    } else {
        panels.news = "There is no room for it there";
    }
}

void bring_player(const PanelState& panels) {
    const Session& session = panels.session;
    const Body& player = session.player_body();
    Vec3 wanted = Vec3{panels.camera.eye} - (eye_of(player, session.defs()) - player.motion.position);
    wanted.y = session.mode().is_side_on() ? player.motion.position.y : wanted.y;
    if (const std::optional<Vec3> feet = clear_place_near(wanted, session.defs()[player.def].moves.size, session)) {
        Body& moved = world_to_change(panels).player_body();
        moved.motion = motion_at(*feet, session.defs()[player.def].moves);
        moved.command.set_aim(aim_along(panels.camera.forward));
        panels.time_controls.flies = false;
    } else {
        panels.news = "There is no room for your body here";
    }
}

} // namespace

void WorldPanel::draw_bodies(const PanelState& panels) {
    const Session& session = panels.session;
    const DefTable<BodyDef>& bodies = session.defs().table<BodyDef>();
    body_ = bodies.find(body_) ? body_ : session.defs()[session.player_body().def].name;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x / 2);
    choice_box("##body", body_, bodies.names);
    ImGui::SameLine();
    if (ImGui::Button("Spawn")) {
        spawn(panels, bodies.find(body_));
    }
    tooltip("As an enemy, where the crosshair points.");
    ImGui::SameLine();
    if (ImGui::Button("Become")) {
        become(world_to_change(panels), bodies.find(body_), {session.level(), session.defs()});
    }
    if (bool is_safe = session.player_body().timers.grace > session.defs().rules.death.grace;
        ImGui::Checkbox("Nothing hurts me", &is_safe)) {
        world_to_change(panels).player_body().timers.grace = is_safe ? longest_run : 0;
    }
    ImGui::Checkbox("Fly", &panels.time_controls.flies);
    tooltip("The camera leaves your body and goes through walls. Dash is faster.");
    ImGui::SameLine();
    ImGui::BeginDisabled(!panels.time_controls.flies);
    if (ImGui::Button("Bring my body here")) {
        bring_player(panels);
    }
    ImGui::EndDisabled();
    const Vec3 place = panels.time_controls.flies ? Vec3{panels.camera.eye} : session.player_body().motion.position;
    dim_line(fmt::format("{} at {:.0f} {:.0f} {:.0f}", panels.time_controls.flies ? "The camera is" : "Your feet are",
                         place.x, place.y, place.z));
}

void WorldPanel::start_search(const SessionConfig& config) {
    constexpr std::int64_t most_ticks = 20'000'000;
    const std::vector<std::string_view> banned = split(without_, ", ");
    must_stop_ = false;
    ticks_played_ = best_ = 0;
    solution_.reset();
    // One core is left for the game.
    const SolveOptions options{.bans = MoveBans(std::vector<std::string>(banned.begin(), banned.end())),
                               .threads = std::max(core_count() - 1, 1),
                               .has_budget = [this](const SearchProgress& progress) {
                                   ticks_played_ = progress.ticks_played;
                                   best_ = progress.best.value_or(0);
                                   return !must_stop_ && progress.ticks_played < most_ticks;
                               }};
    search_ = std::async(std::launch::async, solve, config, options);
}

void WorldPanel::draw_findings(const PanelState& panels) {
    if (!solution_) {
        dim_line("It plays from the start, and draws its route in the level.");
        return;
    }
    const Run& run = solution_->run;
    text_line(run.outcome == Outcome::finished
                  ? fmt::format("It finishes in {}, by the orange line.", clock_text(run.ticks))
                  : fmt::format("No route found. Crosses show where it stood; {}.", solution_->next_goal));
    if (run.fingerprint.rules != panels.session.config().fingerprint.rules) {
        dim_line("That was before the last change.");
    }
    if (ImGui::Button("Race it")) {
        panels.requests.ghost = std::make_shared<const Run>(run);
        panels.requests.restarts = true;
    }
    ImGui::SameLine();
    if (ImGui::Button("Clear")) {
        solution_.reset();
    }
}

void WorldPanel::draw_solver(const PanelState& panels) {
    if (search_.valid() && search_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        solution_ = search_.get();
    }
    if (search_.valid()) {
        must_stop_ = ImGui::Button("Stop") || must_stop_;
        ImGui::SameLine();
        text_line(fmt::format("{} ticks played; {}", in_thousands(ticks_played_),
                              best_ > 0 ? "best " + clock_text(best_) : "no route yet"));
        return;
    }
    const bool is_asked = ImGui::Button("Solve");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##without", "Without, as in: dash, hack", &without_);
    const std::vector<std::string_view> banned = split(without_, ", ");
    const std::vector<std::string> moves = MoveBans::names();
    const auto unknown = std::ranges::find_if(banned, [&](std::string_view move) { return !key_among(moves, move); });
    if (is_asked && unknown != banned.end()) {
        panels.news = unknown_name("move", *unknown, moves);
    } else if (is_asked && !has_finish(panels.session.level())) {
        panels.news = "The level has no trigger_finish to solve for";
    } else if (is_asked) {
        start_search(panels.session.config());
    }
    draw_findings(panels);
}

void WorldPanel::draw(const PanelState& panels) {
    draw_bodies(panels);
    if (ImGui::CollapsingHeader("Solver", ImGuiTreeNodeFlags_DefaultOpen)) {
        draw_solver(panels);
    }
    const std::vector<Error>& warnings = panels.session.level().warnings;
    if (ImGui::CollapsingHeader(fmt::format("The map's warnings ({})###warnings", warnings.size()).c_str(),
                                ImGuiTreeNodeFlags_DefaultOpen)) {
        for (const Error& warning : warnings) {
            text_line(warning.line > 0 ? fmt::format("Line {}: {}", warning.line, warning.cause) : warning.cause);
        }
    }
}

void WorldPanel::draw_solution(Pen& pen) const {
    constexpr Colour orange = rgb(0xff7a1a);
    if (solution_) {
        draw_track(pen, solution_->run.recording.track, orange);
        for (const Vec3& feet : solution_->stood_at) {
            pen.cross(feet + up * 8.0, orange, 6);
        }
    }
}

} // namespace kheper
