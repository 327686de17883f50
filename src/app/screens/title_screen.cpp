#include "app/screens/title_screen.hpp"

#include "app/screens/credits_screen.hpp"
#include "app/screens/levels_screen.hpp"
#include "app/screens/menu_items.hpp"
#include "app/screens/navigation.hpp"
#include "app/screens/start_over_screen.hpp"
#include "sim/space.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

/// Drifting above the start, with the way ahead to the right of the menu.
ViewOptions backdrop_view(const Session& session, double seconds) {
    const Place& start = session.level().start;
    const Vec3 eye = start.feet + up * 40.0;
    const double sway = std::sin(seconds / 7);
    if (session.mode().is_side_on()) {
        return {.free_eye = eye + Vec3{40 * sway, 0, 120}};
    }
    const Vec3 rise = right_of(heading_of(start.yaw)) * (150 + 40 * sway) + up * (90 + 14 * std::sin(seconds / 5));
    const double clear = sweep_level(session.level(), session.world(), Box{eye, eye}.grown(12), rise).fraction;
    return {.aim = {start.yaw + 22 + 2.5 * sway, 9},
            .field_of_view = 85,
            .free_eye = eye + rise * clear,
            .shows_player = false};
}

} // namespace

MenuPage TitleScreen::page() {
    MenuPage page{.heading = "Kheper",
                  .subheading = "Every enemy is a body you can take.",
                  .is_title = true,
                  .items = campaign_items()};
    page.items.insert(page.items.end(),
                      {{.label = "Levels", .choose = [this] { context_.screens.push<LevelsScreen>(context_); }},
                       settings_item(context_),
                       {.label = "Credits", .choose = [this] { context_.screens.push<CreditsScreen>(context_); }}});
    add_quit_item(page.items, context_);
    return page;
}

const Scene* TitleScreen::compose(Canvas* /*hud*/, double seconds) {
    drift_ += seconds;
    SessionView& view = context_.level.loaded().view();
    const Scene& scene = view.compose(backdrop_view(view.session(), drift_));
    view.sound()->listen_at_title(scene.camera.eye, aim_along(scene.camera.forward), seconds);
    return &scene;
}

std::vector<MenuItem> TitleScreen::campaign_items() const {
    std::vector<MenuItem> items;
    std::vector<MenuItem> with_other_mods;
    for (const Playthrough& playthrough : context_.profile.campaigns().progress().playthroughs) {
        if (playthrough.clock > 0 && level_due(playthrough, context_.level.session().defs())) {
            const bool has_other_mods = playthrough.mods != mod_names(data_folders(context_.level.choice().mods));
            (has_other_mods ? with_other_mods : items).push_back(continue_item(playthrough, has_other_mods));
        }
    }
    if (items.empty()) {
        items = new_game_items(context_);
    } else {
        items.push_back({.label = "New game", .choose = [this] { context_.screens.push<StartOverScreen>(context_); }});
    }
    // Last, so that nobody spoils one by only pressing Return.
    std::ranges::copy(with_other_mods, std::back_inserter(items));
    return items;
}

MenuItem TitleScreen::continue_item(const Playthrough& playthrough, bool has_other_mods) const {
    const std::size_t levels = campaign_named(context_.level.session().defs(), playthrough.campaign)->levels.size();
    MenuItem item{
        .label = "Continue",
        .value = fmt::format("{} of {}    {}", playthrough.splits.size() + 1, levels, clock_text(playthrough.clock)),
        .choose = [this, id = playthrough.id] { continue_playthrough(context_, id); }};
    if (has_other_mods) {
        const std::string mods =
            playthrough.mods.empty() ? "no mod" : fmt::format("{}", fmt::join(playthrough.mods, " and "));
        item.label = "Continue: " + mods;
        item.help = fmt::format("Begun with {}, unlike now. Going on like this, it cannot be a best.", mods);
    } else if (!playthrough.is_fair) {
        item.help = "It has been helped, so it cannot be a best.";
    } else if (playthrough.difficulty != context_.level.choice().difficulty) {
        item.help = fmt::format("Begun on {}. On another difficulty, it cannot be a best.", playthrough.difficulty);
    }
    return item;
}

} // namespace kheper
