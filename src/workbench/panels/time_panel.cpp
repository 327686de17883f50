#include "workbench/panels/time_panel.hpp"

#include "defs/palette.hpp"
#include "workbench/panels/widgets.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

void draw_transport(const PanelState& panels) {
    if (ImGui::Button(panels.time_controls.is_paused ? "Play###pause" : "Pause###pause",
                      {4 * ImGui::GetFontSize(), 0})) {
        panels.time_controls.is_paused = !panels.time_controls.is_paused;
    }
    ImGui::PushButtonRepeat(true);
    for (const auto& [label, ticks] :
         {std::pair{"-1 s", -ticks_per_second}, {"-1 tick", -1}, {"+1 tick", 1}, {"+1 s", ticks_per_second}}) {
        ImGui::SameLine();
        if (ImGui::Button(label)) {
            panels.requests.ticks = ticks;
            panels.time_controls.is_paused = true;
        }
    }
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    panels.requests.restarts = ImGui::Button("Restart") || panels.requests.restarts;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    number_box("##pace", panels.time_controls.pace, {0.05, 2, "× speed"});

    int tick = panels.session.clock();
    ImGui::SetNextItemWidth(-1);
    // Its far end is the present, so each drag goes back from where it begins.
    count_box("##rewind", tick, panels.session.timeline().keyframes.earliest(), panels.session.clock(),
              tick == 0 ? "tick %d: time starts when you move" : "tick %d");
    tooltip("Click to rewind to there. Time goes no farther back than the last change.");
    if (ImGui::IsItemActivated()) {
        panels.time_controls.is_paused = true;
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        panels.requests.ticks = tick - panels.session.clock();
    }
}

void draw_speed_graph(const PanelState& panels, double width) {
    constexpr double step = 200;
    const std::deque<TickLog::Sample>& samples = panels.tick_log.samples();
    double top = 3 * step;
    for (const TickLog::Sample& sample : samples) {
        top = std::max(top, length(flat(sample.velocity)));
    }
    const double now = panels.session.clock();
    const Plot plot("speed", {width, ImGui::GetContentRegionAvail().y}, {now - TickLog::memory, -0.04 * top},
                    {now, 1.2 * top});
    const double rung = step * std::ceil(top / 3 / step);
    for (int line = 1; line * rung < 1.1 * top; ++line) {
        plot.ink.AddLine(plot.at({now - TickLog::memory, line * rung}), plot.at({now, line * rung}),
                         im(palette::linen, 0.12));
        plot.label({now - TickLog::memory, line * rung}, fmt::format(" {:g}", line * rung), im(palette::linen, 0.5),
                   {0, 0.5});
    }
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const auto at = [&](std::size_t each) {
            return plot.at({samples[each].clock, length(flat(samples[each].velocity))});
        };
        plot.ink.AddLine(at(index - 1), at(index), im(samples[index].is_grounded ? palette::spirit : palette::linen),
                         1.5F);
    }
    const Motion& motion = panels.session.player_body().motion;
    plot.label({now, 1.2 * top}, fmt::format("{}, {:.0f} units/s ", move_name(motion), length(flat(motion.velocity))),
               im(palette::gold), {1, 0});
    tooltip("Level speed over the last eight seconds; white in the air.");
}

void draw_costs(const PanelState& panels) {
    if (!ImGui::BeginTable("costs", 2, ImGuiTableFlags_SizingStretchSame)) {
        return;
    }
    for (const TickLog::Cost& cost : panels.tick_log.costs()) {
        ImGui::TableNextColumn();
        dim_line(cost.part);
        ImGui::SameLine();
        text_line(cost.microseconds < 1000 ? fmt::format("{:.0f} µs", cost.microseconds)
                                           : fmt::format("{:.0f} ms", cost.microseconds / 1000));
    }
    ImGui::EndTable();
    tooltip("For each tick; and to compose and to draw, for each frame.");
}

} // namespace

void draw_time_panel(const PanelState& panels) {
    draw_transport(panels);
    draw_speed_graph(panels, ImGui::GetContentRegionAvail().x - 16 * ImGui::GetFontSize());
    ImGui::SameLine();
    draw_costs(panels);
}

} // namespace kheper
