// Whole frames of a fight, replayed: two ticks, the scene, the HUD, and drawing until it is done.
#include "app/content.hpp"
#include "app/session_view.hpp"
#include "level/load.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace kheper {
namespace {

constexpr Ticks fight_ticks = 15 * ticks_per_second;

struct Fight {
    SessionConfig config;
    Recording recording;
    Ticks began = 0;
};

/// Runs into the pit, then circles it, firing at the nearest foe and taking another body when hurt.
Command next_command(const Session& session) {
    const Body& player = session.player_body();
    Command command{.ahead = 100, .yaw = 9000};
    double nearest = infinity;
    for (const Body& foe : session.world().bodies) {
        const Vec3 line = box_of(foe, session.defs()).centre() - eye_of(player, session.defs());
        if (foe.room >= 0 && foe.id != player.id && length(line) < nearest) {
            nearest = length(line);
            command.set_aim(aim_along(line));
            command.set_stick({session.clock() / 200 % 2 == 0 ? 1 : -1, nearest > 400 ? 1 : 0});
            command.buttons = {};
            for (const Button button :
                 {Button::fire, Button::ability, player.health < 50 ? Button::hack : Button::fire}) {
                command.buttons.add(session.clock() % 20 < 16 ? button : Button::swap);
            }
        }
    }
    return command;
}

SessionConfig in_the_pit() {
    return load_config({.level = "range"});
}

/// The courtyard's fight, kept at 20 enemies of ten kinds: each that dies is replaced. The player cannot die in the
/// time.
SessionConfig in_a_crowd() {
    std::string wave =
        "extends = 'courtyard'\nwarning = 0.1\nstagger = 0\nclearance = 0\nmost_at_once = 20\n[[waves]]\nbodies = [";
    for (int round = 0; round < 6; ++round) {
        for (const char* kind :
             {"medjay", "scarab", "jackal", "mason", "shabti", "priest", "ammit", "bastet", "serqet", "bombardier"}) {
            wave += fmt::format("{{ body = '{}' }},", kind);
        }
    }
    const Drafts drafts{{"crowd/bodies/vessel.toml", "extends = 'vessel'\nhealth = 100000"},
                        {"crowd/waves/courtyard.toml", wave + "]"}};
    const DataFolders folders{data_folders({}).front(), "crowd"};
    const auto defs = std::make_shared<const Defs>(or_throw(load_defs(folders, drafts)));
    return {std::make_shared<const Level>(or_throw(load_level(find_level("courtyard", folders), *defs))), defs};
}

Fight record_fight(SessionConfig config) {
    Fight fight{std::move(config)};
    Session session(fight.config);
    while (fight.began == 0 || session.clock() < fight.began + fight_ticks) {
        session.advance(next_command(session));
        fight.began = fight.began == 0 && session.world().rooms.front().running ? session.clock() : fight.began;
    }
    fight.recording = session.timeline().recording;
    return fight;
}

void frames(benchmark::State& state, SessionConfig (*where)(), Quality quality, glm::ivec2 size, int every) {
    const Window window = or_throw(Window::open_offscreen());
    const Fight fight = record_fight(where());
    const Settings settings;
    const KeyLabels keys = key_labels(settings);
    RenderContext context({.quality = quality});
    SessionView view(fight.config, context, settings);
    view.presenter().wait_for_light();
    std::uint64_t most_calls = 0;
    const auto draw = [&] {
        const std::uint64_t before = draw_calls_made;
        context.canvas.begin(size);
        const Scene& scene = view.compose({.aim = view.session().player_body().command.aim()});
        view.draw_hud(context.canvas, scene, 1, keys);
        context.renderer.draw(scene, context.canvas, size);
        wait_for_drawing();
        most_calls = std::max(most_calls, draw_calls_made - before);
    };
    int count = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        view.seek(fight.began, fight.recording);
        draw(); // The first compiles shaders.
        state.ResumeTiming();
        for (Ticks clock = fight.began; clock < fight.began + fight_ticks; clock += 2 * every, ++count) {
            view.seek(clock, fight.recording);
            draw();
        }
    }
    state.counters["frames_a_second"] = {static_cast<double>(count), benchmark::Counter::kIsRate};
    state.counters["most_draw_calls"] = static_cast<double>(most_calls);
}

// The slower presets draw only every tenth frame, or a software renderer would take minutes.
BENCHMARK_CAPTURE(frames, low_640x360, in_the_pit, Quality::low, {640, 360}, 1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(frames, low_crowd_640x360, in_a_crowd, Quality::low, {640, 360}, 1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(frames, medium_640x360, in_the_pit, Quality::medium, {640, 360}, 10)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(frames, high_640x360, in_the_pit, Quality::high, {640, 360}, 10)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace kheper
