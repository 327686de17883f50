// What must never stall: each tick and frame of the campaign, the first frame of a huge map, and a reload.
#include "app/session_view.hpp"
#include "campaign_runs.hpp"
#include "heap.hpp"
#include "platform/window.hpp"
#include "render/texture.hpp"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace kheper {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// A picture so small that a software renderer leaves time for the rest.
class SmallScreen {
public:
    explicit SmallScreen(SessionConfig config) : view(std::move(config), context_, settings_) {}

    void draw(glm::ivec2 size = {96, 54}) {
        context_.canvas.begin(size);
        const Scene& scene = view.compose({.aim = view.session().player_body().command.aim()});
        view.draw_hud(context_.canvas, scene, 1, keys_);
        view.sound()->listen(scene.camera.eye, {}, 1.0 / 60, true);
        context_.renderer.draw(scene, context_.canvas, size);
    }

private:
    Window window_ = or_throw(Window::open_offscreen());
    Settings settings_;
    KeyLabels keys_ = key_labels(settings_);
    Mixer mixer_ = Mixer::loopback();
    RenderContext context_{{.quality = Quality::low}, &mixer_};

public:
    SessionView view;
};

/// The simulation with its recording and snapshots, over the pacer's run of each level.
void tick_times(benchmark::State& state) {
    const std::vector<CampaignRun> runs = campaign_runs("runs/pacers");
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const auto& [config, run] : runs) {
            Session session(config);
            for (const Command& command : run.recording.commands) {
                const SteadyClock::time_point began = SteadyClock::now();
                session.advance(command);
                times.push_back(std::chrono::duration<double, std::micro>(SteadyClock::now() - began).count());
            }
        }
    }
    std::ranges::sort(times);
    state.counters["median_us"] = times[times.size() / 2];
    state.counters["p999_us"] = times[times.size() * 999 / 1000];
}

/// With sight and sound, through one level. Steady play is a second attempt, once every list has had its longest.
void allocations(benchmark::State& state) {
    constexpr Ticks ticks_a_frame = 30;
    static const std::vector<CampaignRun> runs = campaign_runs("runs/pacers");
    const CampaignRun& level = runs.at(state.range());
    SmallScreen screen(level.config);
    const auto allocates = [](const auto& work) {
        const std::int64_t before = allocations_made();
        work();
        return allocations_made() > before ? 1 : 0;
    };
    const auto play = [&] {
        const Session& session = screen.view.session();
        int ticks = 0;
        int frames = 0;
        for (const Command& command : level.run.recording.commands) {
            const int allocated = allocates([&] { screen.view.advance(command); });
            const bool has_saved = std::ranges::count(session.events(), Event::Type::checkpoint, &Event::type) > 0;
            ticks += has_saved ? 0 : allocated;
            frames += session.clock() % ticks_a_frame == 0 ? allocates([&] { screen.draw(); }) : 0;
        }
        state.counters = {{"ticks", session.clock()},
                          {"allocating_ticks", ticks},
                          {"frames", session.clock() / ticks_a_frame},
                          {"allocating_frames", frames}};
    };
    screen.view.presenter().wait_for_light();
    play();
    screen.view.restart();
    for ([[maybe_unused]] const auto iteration : state) {
        play();
    }
}

/// Of the map that KHEPER_BIG_MAP names. It is to be run alone, with empty caches.
void first_frame(benchmark::State& state) {
    const char* map = std::getenv("KHEPER_BIG_MAP"); // NOLINT(concurrency-mt-unsafe): nothing sets any
    if (map == nullptr) {
        state.SkipWithError("KHEPER_BIG_MAP is not set");
    }
    std::optional<SmallScreen> screen;
    for ([[maybe_unused]] const auto iteration : state) {
        screen.emplace(load_config({.level = map})).draw({1280, 720});
        wait_for_drawing();
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_megabytes"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// From the file's being read to the first frame under it: the map with 1, and only numbers with 0.
void reload(benchmark::State& state) {
    SmallScreen screen(load_config({.level = "gate"}));
    screen.view.advance({});
    screen.draw();
    for ([[maybe_unused]] const auto iteration : state) {
        screen.view.revise({load_config({.level = "gate"}), state.range() == 1});
        screen.draw();
        wait_for_drawing();
    }
}

BENCHMARK(tick_times)->Name("Ticks")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(allocations)->Name("Allocations")->DenseRange(0, 7)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(first_frame)->Name("FirstFrame")->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(reload)->Name("Reload")->Arg(0)->Arg(1)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kheper
