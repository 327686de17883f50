#include "app/screens/pause_screen.hpp"

#include "app/screens/menu_items.hpp"
#include "app/screens/navigation.hpp"
#include "app/screens/shop_screen.hpp"
#include "app/screens/shortcuts.hpp"
#include "sim/modes/survival/shop.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {

void PauseScreen::handle(const Input& input) {
    if (!take_attempt_shortcut(context_, input)) {
        MenuScreen::handle(input);
    }
}

MenuPage PauseScreen::page() {
    const Session& session = context_.level.session();
    MenuPage page{.heading = "Paused",
                  .subheading = fmt::format("{}    {}", session.level().title, clock_text(session.clock())),
                  .items = {close_item(context_, "Resume")},
                  .back = [this] { context_.screens.pop(); }};
    if (session.mode().is_for_score()) {
        add_survival_items(page.items);
    } else {
        add_race_items(page.items);
    }
    add_replay_item(page.items);
    page.items.insert(page.items.end(), {settings_item(context_),
                                         levels_item(context_),
                                         {.label = "Title", .choose = [this] { show_title(context_); }}});
    add_quit_item(page.items, context_);
    return page;
}

void PauseScreen::add_race_items(std::vector<MenuItem>& items) const {
    LoadedLevel& loaded = context_.level.loaded();
    const auto retry = [this, &loaded] {
        loaded.play().retry();
        context_.screens.pop();
    };
    if (loaded.session().mode().death == ModeDef::Death::checkpoint) {
        items.push_back(
            {.label = "Back to checkpoint", .value = context_.prompts.labels().at("retry"), .choose = retry});
    }
    items.push_back(restart_item(context_, "Restart level"));
    items.push_back({.label = "Ghost",
                     .value = loaded.rival().name,
                     .help = std::string(loaded.rival().help),
                     .adjust = [&loaded](int by) { loaded.choose_rival(by); }});
}

void PauseScreen::add_survival_items(std::vector<MenuItem>& items) const {
    const Session& session = context_.level.session();
    if (!offers_in(session.world(), session.world().players.front(), session.level(), session.defs()).empty()) {
        items.push_back({.label = "Shop", .choose = [this] { context_.screens.replace<ShopScreen>(context_); }});
    }
    items.push_back(restart_item(context_, "Restart level"));
    items.push_back(seed_item(context_));
}

void PauseScreen::add_replay_item(std::vector<MenuItem>& items) const {
    const LoadedLevel& loaded = context_.level.loaded();
    const std::shared_ptr<const Run>& ghost = loaded.rival().run;
    if (const std::shared_ptr<const Run>& run = ghost ? ghost : loaded.last_watched()) {
        items.push_back(watch_item(context_, ghost ? "Watch the ghost's run" : "Back to the replay", run));
        items.back().help = "This ends the attempt.";
    }
}

} // namespace kheper
