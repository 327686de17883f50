#include "workbench/panels/time_panel.hpp"

#include "defs/palette.hpp"
#include "workbench/panels/widgets.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

void draw_transport(const Desk& desk) {
    if (ImGui::Button(desk.knobs.is_paused ? "Play###pause" : "Pause###pause", {4 * ImGui::GetFontSize(), 0})) {
        desk.knobs.is_paused = !desk.knobs.is_paused;
    }
    ImGui::PushButtonRepeat(true);
    for (const auto& [label, ticks] :
         {std::pair{"-1 s", -ticks_per_second}, {"-1 tick", -1}, {"+1 tick", 1}, {"+1 s", ticks_per_second}}) {
        ImGui::SameLine();
        if (ImGui::Button(label)) {
            desk.orders.ticks = ticks;
            desk.knobs.is_paused = true;
        }
    }
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    desk.orders.restarts = ImGui::Button("Restart") || desk.orders.restarts;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    number_box("##pace", desk.knobs.pace, {0.05, 2, "× speed"});

    int tick = desk.session.clock();
    ImGui::SetNextItemWidth(-1);
    // Its far end is the present, so each drag goes back from where it begins.
    count_box("##rewind", tick, desk.session.timeline().keyframes.earliest(), desk.session.clock(),
              tick == 0 ? "tick %d: time starts when you move" : "tick %d");
    tooltip("Click to rewind to there. Time goes no farther back than the last change.");
    if (ImGui::IsItemActivated()) {
        desk.knobs.is_paused = true;
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        desk.orders.ticks = tick - desk.session.clock();
    }
}

void draw_speed_graph(const Desk& desk, double width) {
    constexpr double step = 200;
    const std::deque<Logbook::Sample>& samples = desk.logbook.samples();
    double top = 3 * step;
    for (const Logbook::Sample& sample : samples) {
        top = std::max(top, length(flat(sample.velocity)));
    }
    const double now = desk.session.clock();
    const Plot plot("speed", {width, ImGui::GetContentRegionAvail().y}, {now - Logbook::memory, -0.04 * top},
                    {now, 1.2 * top});
    const double rung = step * std::ceil(top / 3 / step);
    for (int line = 1; line * rung < 1.1 * top; ++line) {
        plot.ink.AddLine(plot.at({now - Logbook::memory, line * rung}), plot.at({now, line * rung}),
                         im(palette::linen, 0.12));
        plot.label({now - Logbook::memory, line * rung}, fmt::format(" {:g}", line * rung), im(palette::linen, 0.5),
                   {0, 0.5});
    }
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const auto at = [&](std::size_t each) {
            return plot.at({samples[each].clock, length(flat(samples[each].velocity))});
        };
        plot.ink.AddLine(at(index - 1), at(index), im(samples[index].is_grounded ? palette::spirit : palette::linen),
                         1.5F);
    }
    const Motion& motion = desk.session.player().motion;
    plot.label({now, 1.2 * top}, fmt::format("{}, {:.0f} units/s ", move_name(motion), length(flat(motion.velocity))),
               im(palette::gold), {1, 0});
    tooltip("Level speed over the last eight seconds; white in the air.");
}

void draw_costs(const Desk& desk) {
    if (!ImGui::BeginTable("costs", 2, ImGuiTableFlags_SizingStretchSame)) {
        return;
    }
    for (const Logbook::Cost& cost : desk.logbook.costs()) {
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

void draw_time_panel(const Desk& desk) {
    draw_transport(desk);
    draw_speed_graph(desk, ImGui::GetContentRegionAvail().x - 16 * ImGui::GetFontSize());
    ImGui::SameLine();
    draw_costs(desk);
}

} // namespace kheper
