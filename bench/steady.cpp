// What must never stall: each tick and frame of the campaign, the first frame of a huge map, and a reload.
#include "app/stage.hpp"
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
    explicit SmallScreen(Venue venue) : stage(std::move(venue), studio_, settings_) {}

    void draw(glm::ivec2 size = {96, 54}) {
        studio_.canvas.begin(size);
        const Scene& scene = stage.compose({.aim = stage.session().player().command.aim()});
        stage.draw_hud(studio_.canvas, scene, 1, keys_);
        stage.sound()->listen(scene.camera.eye, {}, 1.0 / 60, true);
        studio_.renderer.draw(scene, studio_.canvas, size);
    }

private:
    Window context_ = or_throw(Window::open_offscreen());
    Settings settings_;
    KeyLabels keys_ = key_labels(settings_);
    Mixer mixer_ = Mixer::loopback();
    Studio studio_{{.quality = Quality::low}, &mixer_};

public:
    Stage stage;
};

/// The simulation with its recording and snapshots, over the pacer's run of each level.
void tick_times(benchmark::State& state) {
    const std::vector<CampaignRun> runs = campaign_runs("runs/pacers");
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const auto& [venue, run] : runs) {
            Session session(venue);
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
    SmallScreen screen(level.venue);
    const auto allocates = [](const auto& work) {
        const std::int64_t before = allocations_made();
        work();
        return allocations_made() > before ? 1 : 0;
    };
    const auto play = [&] {
        const Session& session = screen.stage.session();
        int ticks = 0;
        int frames = 0;
        for (const Command& command : level.run.recording.commands) {
            const int allocated = allocates([&] { screen.stage.advance(command); });
            const bool has_saved = std::ranges::count(session.events(), Event::Type::checkpoint, &Event::type) > 0;
            ticks += has_saved ? 0 : allocated;
            frames += session.clock() % ticks_a_frame == 0 ? allocates([&] { screen.draw(); }) : 0;
        }
        state.counters = {{"ticks", session.clock()},
                          {"allocating_ticks", ticks},
                          {"frames", session.clock() / ticks_a_frame},
                          {"allocating_frames", frames}};
    };
    screen.stage.portrayal().wait_for_light();
    play();
    screen.stage.restart();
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
        screen.emplace(open_venue({.level = map})).draw({1280, 720});
        wait_for_drawing();
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_megabytes"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// From the file's being read to the first frame under it: the map with 1, and only numbers with 0.
void reload(benchmark::State& state) {
    SmallScreen screen(open_venue({.level = "gate"}));
    screen.stage.advance({});
    screen.draw();
    for ([[maybe_unused]] const auto iteration : state) {
        screen.stage.revise({open_venue({.level = "gate"}), state.range() == 1});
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
