#include "app/screens/results_screen.hpp"

#include "app/screens/ending_screen.hpp"
#include "app/screens/menu_items.hpp"
#include "app/screens/navigation.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {

MenuPage ResultsScreen::page() {
    const LoadedLevel& loaded = context().level.loaded();
    const std::shared_ptr<const Run>& run = loaded.last_run();
    const bool is_best = loaded.best() == run;
    const bool has_finished = run->outcome == Outcome::finished;
    std::string subheading = loaded.session().level().title;
    subheading += run->difficulty == usual_difficulty ? "" : ", on " + run->difficulty;
    // The mod that a level is in goes without saying.
    std::vector<std::string> mods = run->mods;
    std::erase(mods, loaded.session().level().path.parent_path().parent_path().filename().string());
    subheading += mods.empty() ? "" : fmt::format(", with {}", fmt::join(mods, " and "));
    subheading +=
        run->marks.empty() || !has_finished ? "" : fmt::format(": {}, so not a best", fmt::join(run->marks, ", "));
    subheading += is_best && context().profile.runs().has_unsaved() ? ": not yet saved" : "";
    const char* const ending = has_finished ? "Finished" : "Fallen";
    MenuPage page{.heading = is_best ? "New best" : ending,
                  .subheading = subheading,
                  .figure = exact_clock_text(run->ticks),
                  .back = [this] { show_levels(context()); },
                  .aside = [&loaded](Canvas& canvas) { draw_results_card(canvas, loaded.results()); }};
    if (const std::optional<MenuItem> onward = has_finished ? onward_item() : std::nullopt) {
        page.items.push_back(*onward);
    }
    page.items.push_back(restart_item(context(), "Run again"));
    if (!loaded.session().timeline().is_spliced) {
        page.items.push_back(watch_item(context(), "Watch it", run));
    }
    page.items.insert(page.items.end(), {levels_item(context())});
    add_quit_item(page.items, context());
    return page;
}

std::optional<MenuItem> ResultsScreen::onward_item() const {
    const Session& session = context().level.session();
    if (!context().level.origin().is_in_campaigns) {
        return std::nullopt;
    }
    if (const std::optional<std::string> next = level_after(session.defs(), session.level().name)) {
        return next_level_item(*next);
    }
    if (campaign_ended_by(session.defs(), session.level().name) == nullptr) {
        return std::nullopt;
    }
    const auto show_ending = [this] {
        show_title(context());
        context().screens.push<EndingScreen>(context());
    };
    return MenuItem{.label = "Onward", .choose = show_ending};
}

MenuItem ResultsScreen::next_level_item(const std::string& level) const {
    MenuItem item{.label = "Next level", .help = has_opened_more_ ? "Something new has opened under Levels." : ""};
    if (const Playthrough* playthrough = context().profile.campaigns().playthrough()) {
        item.value = "Whole game    " + clock_text(playthrough->clock);
        item.choose = [this, id = playthrough->id] { continue_playthrough(context(), id); };
    } else {
        item.choose = [this, level] {
            // Among the folders of this level, which may be a mod's that the command line did not name.
            const LevelChoice here = context().level.choice();
            const auto find_next = [&] { return find_level(level, data_folders(here.mods, here.level)); };
            start_level(context(), catching(find_next).value_or(level));
        };
    }
    return item;
}

} // namespace kheper
