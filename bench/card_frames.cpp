// The time of frames along each campaign level's pacer, on a graphics card.
#include "app/session_view.hpp"
#include "campaign_runs.hpp"
#include "platform/window.hpp"

#include <benchmark/benchmark.h>

#include <chrono>

namespace kheper {
namespace {

/// In milliseconds, for two ticks, the scene and the HUD, with nothing overlapped.
void time_frames(const CampaignRun& level, RenderContext& context, glm::ivec2 size, std::vector<double>& times) {
    using Clock = std::chrono::steady_clock;
    const Settings settings;
    const KeyLabels keys = key_labels(settings);
    SessionView view(level.config, context, settings);
    view.presenter().wait_for_light();
    constexpr Ticks stride = 8; // Every fourth frame at 60 a second, or the three presets would take half an hour.
    for (Ticks clock = stride; clock < level.run.ticks; clock += stride) {
        view.seek(clock - 2, level.run.recording);
        const Clock::time_point began = Clock::now();
        view.seek(clock, level.run.recording);
        context.canvas.begin(size);
        const Scene& scene = view.compose({.aim = view.session().player_body().command.aim()});
        view.draw_hud(context.canvas, scene, 1, keys);
        context.renderer.draw(scene, context.canvas, size);
        wait_for_drawing();
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - began).count());
    }
}

void card_frames(benchmark::State& state, Quality quality, glm::ivec2 size) {
    const Window window = or_throw(Window::open_offscreen());
    load_opengl(find_gl_function);
    if (is_drawn_in_software()) {
        state.SkipWithError("it needs a graphics card");
        return;
    }
    RenderContext context({.quality = quality});
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const CampaignRun& level : campaign_runs("runs/pacers")) {
            time_frames(level, context, size, times);
        }
    }
    std::ranges::sort(times);
    state.counters["frames"] = static_cast<double>(times.size());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    state.counters["worst_ms"] = times.back();
    state.counters["over_16_ms"] = static_cast<double>(times.end() - std::ranges::upper_bound(times, 1000.0 / 60));
}

BENCHMARK_CAPTURE(card_frames, low_1080p, Quality::low, {1920, 1080})->Name("Card/low/1080")->Iterations(1);
BENCHMARK_CAPTURE(card_frames, medium_1080p, Quality::medium, {1920, 1080})->Name("Card/medium/1080")->Iterations(1);
BENCHMARK_CAPTURE(card_frames, high_1080p, Quality::high, {1920, 1080})->Name("Card/high/1080")->Iterations(1);

} // namespace
} // namespace kheper
