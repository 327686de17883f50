#include "app/cli/commands.hpp"
#include "app/cli/given_settings.hpp"
#include "app/ghost_runs.hpp"
#include "app/session_view.hpp"
#include "platform/window.hpp"
#include "replay/run_file.hpp"
#include "replay/script.hpp"
#include "workbench/gizmos/gizmos.hpp"

namespace kheper {
namespace {

ViewOptions view_options_for(const ShotArguments& arguments, const Settings& settings, const Viewer& viewer) {
    const Body& player = viewer.body();
    ViewOptions view_options = view_options_of(settings, viewer, player.command.aim(), 1);
    view_options.free_eye = arguments.from;
    const Vec3 eye = arguments.from.value_or(eye_of(player, viewer.defs()));
    if (arguments.look || arguments.from) {
        view_options.aim = aim_along(arguments.look.value_or(box_of(player, viewer.defs()).centre()) - eye);
    }
    return view_options;
}

struct Subject {
    SessionConfig config;
    Recording recording;
};

Subject subject_of_script(const ShotArguments& arguments) {
    Session session(load_config(arguments.choice));
    const Script script = arguments.inputs.empty() ? Script{} : or_throw(load_script(arguments.inputs, session.defs()));
    while (session.clock() < arguments.tick.value_or(script.length()) && !session.is_over()) {
        session.advance(script.command_at(session.clock(), session.player_body().command.aim()));
    }
    return {session.config(), session.timeline().recording};
}

Subject subject_of_run(const ShotArguments& arguments) {
    Run run = read_run(arguments.run);
    SessionConfig config = load_config_of(run, arguments.run, arguments.choice);
    if (run.fingerprint.rules != config.fingerprint.rules) {
        throw BadInput(
            {arguments.run.string(), 0, "was set under other rules, so it cannot be played again. --ghost shows it"});
    }
    return {std::move(config), std::move(run.recording)};
}

} // namespace

int run_shot(const ShotArguments& arguments) {
    const Settings settings = settings_with(arguments.settings);
    const auto [config, recording] = arguments.run.empty() ? subject_of_script(arguments) : subject_of_run(arguments);
    const Rival rival{
        "Ghost", arguments.ghost.empty()
                     ? nullptr
                     : with_poses(read_rival(arguments.ghost, {config.level, config.defs, config.options, config.mods}),
                                  arguments.ghost)};
    const Ticks end = std::min(arguments.tick.value_or(longest_run), recording.length());
    const Ticks start = std::min(arguments.sheet_start, end);

    const Window window = or_throw(Window::open_offscreen());
    RenderContext context(picture_options_of(settings, Quality::high));
    if (arguments.player > config.options.heroes) {
        throw BadInput({"--player", 0, fmt::format("there is no player {} in this run", arguments.player)});
    }
    SessionView view(config, context, settings, arguments.player - 1);
    view.presenter().wait_for_light();
    view.race(rival);
    TickLog tick_log;
    view.keep_log(arguments.gizmos.empty() ? nullptr : &tick_log);
    const Session& session = view.session();
    const KeyLabels keys = key_labels(settings, InputDevice::keyboard, config.mode());

    // A sheet is as wide as one picture would be, and each tile has that picture's shape.
    const auto columns = static_cast<int>(std::ceil(std::sqrt(arguments.sheet)));
    const int rows = (arguments.sheet + columns - 1) / columns;
    const glm::ivec2 tile = glm::max(arguments.size / columns, 1);
    Image sheet(rows == columns ? glm::max(arguments.size, columns) : tile * glm::ivec2{columns, rows},
                Pixel{0, 0, 0, 255});
    for (int moment = 0; moment < arguments.sheet; ++moment) {
        const Ticks tick = arguments.sheet == 1 ? end : start + (end - start) * moment / (arguments.sheet - 1);
        while (session.attempt().clock < tick && !session.is_over()) {
            view.presenter().expect(view_options_for(arguments, settings, view.viewer()));
            view.advance_all(recording.commands_at(session.clock()));
        }
        Scene scene = view.compose(view_options_for(arguments, settings, view.viewer()));
        context.canvas.begin(tile);
        Pen pen(scene, context.canvas);
        for (const Gizmo& gizmo : gizmos()) {
            if (std::ranges::count(arguments.gizmos, gizmo.name) + std::ranges::count(arguments.gizmos, "all") > 0) {
                gizmo.draw(pen, {session, view.presenter(), tick_log}, gizmo.colour);
            }
        }
        if (!arguments.from && !arguments.hides_hud) {
            view.draw_hud(context.canvas, scene, 1, keys);
        }
        sheet.paste(context.renderer.draw(scene, context.canvas, tile).read(),
                    tile * glm::ivec2{moment % columns, moment / columns});
    }
    or_throw(write_png(arguments.output, sheet));
    return 0;
}

} // namespace kheper
