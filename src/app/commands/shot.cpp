#include "app/commands/commands.hpp"
#include "app/settings.hpp"
#include "app/studio.hpp"
#include "platform/window.hpp"
#include "replay/script.hpp"
#include "workbench/gizmos.hpp"

namespace kheper {
namespace {

Outlook outlook_for(const ShotArguments& arguments, const Session& session) {
    const Body& player = session.player();
    Outlook outlook{.aim = player.command.aim(), .free_eye = arguments.from};
    const Vec3 eye = arguments.from.value_or(eye_of(player, session.defs()));
    if (arguments.look || arguments.from) {
        outlook.aim = aim_along(arguments.look.value_or(box_of(player, session.defs()).centre()) - eye);
    }
    return outlook;
}

/// The tick that the script stops at: its last, or the one on which it finishes the level.
Ticks end_of(const Script& script, Session& session) {
    while (session.attempt().clock < script.length() && !session.is_over()) {
        session.advance(script.command_at(session.attempt().clock, session.player().command.aim()));
    }
    const Ticks end = session.attempt().clock;
    session.restart();
    return end;
}

} // namespace

int run_shot(const ShotArguments& arguments) {
    const Script script = arguments.inputs.empty() ? Script{} : or_throw(load_script(arguments.inputs));
    Session opened = open_session(arguments.choice);
    const Ticks end = arguments.tick ? *arguments.tick : end_of(script, opened);
    const Ticks start = std::min(arguments.sheet_start, end);

    const Window context = or_throw(Window::open_offscreen());
    Studio studio;
    Stage stage(std::move(opened), studio);
    const Session& session = stage.session();
    const KeyLabels keys = key_labels({});

    // A sheet is as wide as one picture would be, and each tile has that picture's shape.
    const auto columns = static_cast<int>(std::ceil(std::sqrt(arguments.sheet)));
    const int rows = (arguments.sheet + columns - 1) / columns;
    const glm::ivec2 tile = glm::max(arguments.size / columns, 1);
    Image sheet(rows == columns ? glm::max(arguments.size, columns) : tile * glm::ivec2{columns, rows},
                Pixel{0, 0, 0, 255});
    for (int moment = 0; moment < arguments.sheet; ++moment) {
        const Ticks tick = arguments.sheet == 1 ? end : start + (end - start) * moment / (arguments.sheet - 1);
        while (session.attempt().clock < tick && !session.is_over()) {
            stage.advance(script.command_at(session.attempt().clock, session.player().command.aim()));
        }
        Scene scene = stage.compose(outlook_for(arguments, session));
        studio.canvas.begin(tile);
        if (arguments.gizmos) {
            add_gizmos(scene, studio.canvas, session);
        }
        if (!arguments.from) {
            stage.draw_hud(studio.canvas, scene, 1, keys);
        }
        sheet.paste(studio.renderer.draw(scene, studio.canvas, tile).read(),
                    tile * glm::ivec2{moment % columns, moment / columns});
    }
    or_throw(write_png(arguments.output, sheet));
    return 0;
}

} // namespace kheper
