#include "workbench/panels/brain_panel.hpp"

#include "defs/palette.hpp"
#include "workbench/panels/widgets.hpp"

#include <fmt/core.h>

#include <ranges>

namespace kheper {
namespace {

constexpr Colour from_any_state = rgb(0xb08cff);

std::string caption_of(const Body& body, const Defs& defs) {
    return fmt::format("{} {}", defs[body.def].name, static_cast<std::uint32_t>(body.id));
}

/// Around a circle, in the order that a depth-first walk from the start meets them, which keeps most arrows short.
std::vector<Vec2> places_of_states(const BrainDef& brain) {
    std::vector<int> order;
    const auto walk = [&](const auto& self, int state) -> void {
        if (std::ranges::count(order, state) == 0) {
            order.push_back(state);
            for (const Transition& transition : brain.states[state].transitions) {
                self(self, transition.to);
            }
        }
    };
    walk(walk, brain.start);
    for (int state = 0; state < std::ssize(brain.states); ++state) {
        walk(walk, state);
    }
    std::vector<Vec2> places(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        places[order[rank]] = heading_of(90 - 360.0 * static_cast<double>(rank) / static_cast<double>(order.size()));
    }
    return places;
}

Vec2 half_box_of(const std::string& name) {
    return vec(ImGui::CalcTextSize(name.c_str())) / 2.0 + Vec2{7, 4};
}

/// From edge to edge of their boxes, and a little to its right, so that the way back has room.
void draw_arrow(const Plot& plot, const BrainDef& brain, std::span<const Vec2> places, int from, int to, ImU32 ink,
                float weight) {
    const Vec2 start = vec(plot.at(places[from]));
    const Vec2 end = vec(plot.at(places[to]));
    const Vec2 way = direction({end - start, 0});
    const Vec2 side = Vec2{-way.y, way.x} * 4.0;
    const auto margin = [&](int state) {
        const Vec2 reach = (half_box_of(brain.state_names[state]) + 2.0) / glm::max(glm::abs(way), 1e-6);
        return way * std::min(reach.x, reach.y);
    };
    const Vec2 tip = end - margin(to) + side;
    plot.ink.AddLine(im(start + margin(from) + side), im(tip - way * 6.0), ink, weight);
    plot.ink.AddTriangleFilled(im(tip), im(tip - way * 10.0 - side), im(tip - way * 10.0 + side), ink);
}

void draw_states(const Plot& plot, const BrainDef& brain, std::span<const Vec2> places, int live) {
    for (int state = 0; state < std::ssize(places); ++state) {
        const Vec2 middle = vec(plot.at(places[state]));
        const Vec2 half = half_box_of(brain.state_names[state]);
        plot.ink.AddRectFilled(im(middle - half), im(middle + half),
                               im(state == live ? palette::spirit : palette::indigo), 4);
        if (brain.states[state].stance == BrainState::Stance::winding_up) {
            plot.ink.AddRect(im(middle - half), im(middle + half), im(palette::harm), 4, 0, 2);
        }
        plot.label(places[state], brain.state_names[state], im(state == live ? palette::obsidian : palette::linen));
    }
}

std::optional<int> state_under_mouse(const Plot& plot, const BrainDef& brain, std::span<const Vec2> places) {
    std::optional<int> found;
    for (int state = 0; state < std::ssize(places) && ImGui::IsItemHovered(); ++state) {
        const Vec2 gap = glm::abs(vec(ImGui::GetMousePos()) - vec(plot.at(places[state])));
        found = glm::all(glm::lessThan(gap, half_box_of(brain.state_names[state]))) ? state : found;
    }
    return found;
}

/// Returns the state that the mouse is over, or else the live one.
int draw_graph(const BrainDef& brain, int live, std::span<const TickLog::Change> changes) {
    const std::vector<Vec2> places = places_of_states(brain);
    const Plot plot("graph", {ImGui::GetContentRegionAvail().x, 230}, {-1.32, -1.17}, {1.32, 1.17});
    const int shown = state_under_mouse(plot, brain, places).value_or(live);
    const auto was_last = [&](int state, const Transition& transition) {
        return !changes.empty() && changes.back().from == brain.state_names[state] &&
               changes.back().to == brain.state_names[transition.to];
    };
    for (int state = 0; state < std::ssize(places); ++state) {
        const auto draw_way = [&](const Transition& transition, ImU32 ink) {
            const bool is_last = was_last(state, transition);
            if (transition.to != state) {
                draw_arrow(plot, brain, places, state, transition.to, is_last ? im(palette::spirit) : ink,
                           is_last ? 2.5F : 1.3F);
            }
        };
        // Drawn from every state, these would hide the rest.
        for (const Transition& transition : brain.transitions) {
            if (state == shown || was_last(state, transition)) {
                draw_way(transition, im(from_any_state));
            }
        }
        for (const Transition& transition : brain.states[state].transitions) {
            draw_way(transition, state == shown ? im(palette::gold) : im(palette::linen, 0.35));
        }
    }
    draw_states(plot, brain, places, live);
    return shown;
}

} // namespace

void BrainPanel::choose(const PanelState& panels) {
    const World& world = panels.session.world();
    const Defs& defs = panels.session.defs();
    std::map<std::string, BodyId> by_caption;
    const Body* shown = world.find(selected_);
    const bool must_choose = follows_aim_ || shown == nullptr || shown->id == world.players.front().body;
    double least = infinity;
    for (const Body& body : world.bodies) {
        if (!body.mind.brain || body.id == world.players.front().body) {
            continue;
        }
        by_caption[caption_of(body, defs)] = body.id;
        const Vec3 line = box_of(body, defs).centre() - Vec3{panels.camera.eye};
        const double remoteness = length(line) * (1.1 - dot(direction(line), Vec3{panels.camera.forward}));
        if (must_choose && remoteness < least) {
            least = remoteness;
            shown = &body;
        }
    }
    selected_ = shown != nullptr && !by_caption.empty() ? shown->id : BodyId::none;
    std::string caption = selected_ != BodyId::none ? caption_of(*shown, defs) : "";
    const auto captions = by_caption | std::views::keys;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x / 2.5F);
    if (choice_box("##enemy", caption, std::vector(captions.begin(), captions.end()))) {
        select(by_caption[caption]);
    }
    ImGui::SameLine();
    ImGui::Checkbox("Follow my aim", &follows_aim_);
    tooltip("Or click on an enemy.");
}

void BrainPanel::draw(const PanelState& panels) {
    choose(panels);
    const Body* body = panels.session.world().find(selected_);
    if (body == nullptr || !body->mind.brain) {
        dim_line("No enemy here has a brain. World can spawn one.");
        return;
    }
    const BrainDef& brain = panels.session.defs()[body->mind.brain];
    ImGui::SameLine();
    if (ImGui::Button("Tune")) {
        panels.selected = {std::string(BrainDef::folder), brain.name};
    }
    dim_line(fmt::format("brains/{}, {:.1f} s in this state", brain.name, to_seconds(body->mind.age)));
    const std::span<const TickLog::Change> changes = panels.tick_log.changes_of(selected_);
    const int shown = draw_graph(brain, body->mind.state, changes);
    dim_line("Gold: ways out. Violet: from any state. Turquoise: the last taken. A magenta edge: a wind-up.");
    if (ImGui::CollapsingHeader("Last transitions", ImGuiTreeNodeFlags_DefaultOpen)) {
        for (const TickLog::Change& change : changes | std::views::reverse | std::views::take(5)) {
            text_line(fmt::format("{:.2f}  {} » {}: {}", to_seconds(change.clock), change.from, change.to, change.why));
        }
    }
    if (ImGui::CollapsingHeader(fmt::format("Ways out of {}###ways", brain.state_names[shown]).c_str(),
                                ImGuiTreeNodeFlags_DefaultOpen)) {
        for (const Transition& transition : brain.transitions) {
            text_line(
                fmt::format("» {}, from any state: {}", brain.state_names[transition.to], reason_for(transition)));
        }
        for (const Transition& transition : brain.states[shown].transitions) {
            text_line(fmt::format("» {}: {}", brain.state_names[transition.to], reason_for(transition)));
        }
    }
}

} // namespace kheper
