#include "app/screens/menu_items.hpp"

#include "app/screens/navigation.hpp"
#include "app/screens/settings_screen.hpp"
#include "platform/host.hpp"
#include "ui/style.hpp"

namespace kheper {

MenuItem close_item(const ScreenContext& context, std::string label) {
    return {.label = std::move(label), .choose = [&context] { context.screens.pop(); }};
}

MenuItem restart_item(const ScreenContext& context, std::string label) {
    return {.label = std::move(label), .value = context.prompts.labels().at("restart"), .choose = [&context] {
                restart_level(context);
            }};
}

MenuItem watch_item(const ScreenContext& context, std::string label, std::shared_ptr<const Run> run) {
    return {.label = std::move(label), .choose = [&context, watched = std::move(run)] { watch_run(context, watched); }};
}

MenuItem seed_item(const ScreenContext& context) {
    LoadedLevel& loaded = context.level.loaded();
    const std::uint64_t seed = loaded.next_seed();
    return {.label = "Seed",
            .value = std::to_string(seed),
            .help = "One seed always gives the same waves. Type a friend's. It counts from the next start.",
            .adjust = [&loaded, seed](int by) { loaded.set_seed(seed + (seed > 0 ? by : 1)); },
            .type = [&loaded](double typed) { loaded.set_seed(static_cast<std::uint64_t>(typed)); }};
}

MenuItem settings_item(const ScreenContext& context) {
    const auto open = [&context] {
        Profile& profile = context.profile;
        context.screens.push<SettingsScreen>(SettingsContext{context.screens, context.menus, profile.settings(),
                                                             [&profile] { profile.save_settings(); }});
    };
    return {.label = "Settings", .choose = open};
}

MenuItem levels_item(const ScreenContext& context) {
    return {.label = "Levels", .choose = [&context] { show_levels(context); }};
}

void add_quit_item(std::vector<MenuItem>& items, const ScreenContext& context) {
    if (host_traits().can_quit) {
        items.push_back({.label = "Quit", .choose = [&context] { quit_game(context); }});
    }
}

std::vector<MenuItem> new_game_items(const ScreenContext& context) {
    const std::string difficulty = context.level.choice().difficulty;
    const auto adjust = [&context, difficulty](int by) {
        const std::vector<std::string> names = difficulty_choices();
        const std::size_t next = (key_among(names, difficulty).index + names.size() + by) % names.size();
        context.level.forget_given_difficulty();
        context.profile.settings().difficulty = names[next];
        context.profile.save_settings();
    };
    std::vector<MenuItem> items;
    const std::vector<CampaignDef>& campaigns = context.level.session().defs().table<CampaignDef>().defs;
    for (const CampaignDef& campaign : campaigns) {
        const auto begin = [&context, campaign, difficulty] {
            const std::vector<std::string> mods = mod_names(data_folders(context.level.choice().mods));
            continue_playthrough(context, context.profile.campaigns().begin_playthrough(campaign, difficulty, mods));
        };
        items.push_back({.label = campaigns.size() == 1 ? "New game" : "New game: " + campaign.title,
                         .value = with_capital(difficulty),
                         .choose = begin,
                         .adjust = adjust});
    }
    return items;
}

} // namespace kheper
