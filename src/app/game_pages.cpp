#include "app/game.hpp"
#include "platform/folders.hpp"
#include "sim/modes/survival/shop.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

std::string record_in_words(const Records& records, const MedalTimes& medals) {
    if (records.best) {
        return fmt::format("{}    {}", medal_for(*records.best, medals), clock_text(*records.best));
    }
    if (!records.scores.empty()) {
        const HighScore& top = records.scores.front();
        return (top.is_older ? "Older rules    " : "") + in_thousands(top.wave_score.score);
    }
    return records.older_best ? "Older rules    " + clock_text(*records.older_best) : "";
}

} // namespace

MenuPage Game::page() {
    switch (screen_) {
    case Screen::levels:
        return levels_page();
    case Screen::credits:
        return with_back_item(
            {.heading = "Credits", .back = [this] { show(Screen::title); }, .aside = draw_credits_card});
    case Screen::settings:
        return settings_pages_.page();
    case Screen::paused:
        return loaded_->replay() != nullptr ? replay_page() : pause_page();
    case Screen::results:
        return results_page();
    case Screen::ending:
        return ending_page();
    case Screen::leaving:
        return leaving_page();
    case Screen::starting_over:
        return starting_over_page();
    case Screen::shop:
        return shop_page();
    default:
        return title_page();
    }
}

MenuItem Game::link_to(std::string label, Screen screen) {
    const auto go = [this, screen] {
        if (screen != Screen::closed) {
            show(screen);
        } else if (has_unsaved() && screen_ != Screen::leaving) {
            show(Screen::leaving);
        } else {
            quit();
        }
    };
    return {.label = std::move(label), .choose = go};
}

MenuPage Game::title_page() {
    MenuPage page{.heading = "Kheper",
                  .subheading = "Every enemy is a body you can take.",
                  .is_title = true,
                  .items = campaign_items()};
    page.items.insert(page.items.end(), {link_to("Levels", Screen::levels), link_to("Settings", Screen::settings),
                                         link_to("Credits", Screen::credits), link_to("Quit", Screen::closed)});
    return page;
}

MenuPage Game::leaving_page() {
    const auto save = [this] {
        const Result<std::vector<Path>> kept = workbench_.book().save();
        save_what_waits();
        store_.wait();
        if (kept && has_unsaved()) {
            toasts_.report({saves_folder().string(), 0, "still cannot be written. Is the disk full?"});
        } else if (kept && kept->empty()) {
            quit();
        } else if (kept) {
            toasts_.report({"kheper", 0, "Saved. " + notice_of_kept(*kept)});
            show(home_);
        } else {
            toasts_.report(kept.error());
        }
    };
    const std::vector<Path> files = workbench_.book().unsaved();
    return with_back_item(
        {.heading = "Not saved",
         .subheading = files.empty()
                           ? "A record or a setting could not be written"
                           : fmt::format("The workbench has changed {}{}", files.front().filename().string(),
                                         files.size() > 1 ? fmt::format(" and {} more", files.size() - 1) : ""),
         .items = {{.label = "Save and quit", .choose = save}, link_to("Quit without saving", Screen::closed)},
         .back = [this] { show(home_); }});
}

std::optional<std::string> Game::key_to_level(const LevelEntry& level) const {
    const auto is_finished = [&](const std::string& name) {
        const LevelEntry* listed = named_among(levels_, name);
        return campaigns_.has_finished(listed != nullptr ? listed->origin : MapOrigin{name});
    };
    const bool is_free = settings_.unlock_all || &level != named_among(levels_, level.origin.name);
    return is_free ? std::nullopt : key_to(level.origin.name, session().defs(), is_finished);
}

MenuItem Game::level_item(const LevelEntry& level) {
    const std::optional<Records> known = records_.of(level.file);
    MenuItem item{.label = level.title,
                  .value = known ? record_in_words(*known, level.medals) : "…",
                  .help = fmt::format("{}: {}", with_capital(level.mode.title), fmt::join(level.mode.description, " ")),
                  .choose = [this, file = level.file] { start(file); },
                  .aside =
                      [level, records = known.value_or(Records{})](Canvas& canvas) {
                          level.mode.is_for_score()
                              ? draw_scores_card(canvas, level.title, records.scores)
                              : draw_level_card(canvas, level.title, level.medals, records.best, records.older_best);
                      }};
    const std::string& mod = level.origin.mod;
    if (const std::string kind = with_capital(mod.empty() ? level.mode.title : mod);
        (!mod.empty() || level.mode.name != usual_mode) && !level.title.contains(kind)) {
        item.label = fmt::format("{}: {}", kind, level.title);
    }
    for (const CampaignDef& campaign : session().defs().table<CampaignDef>().defs) {
        if (const DefKey place = key_among(campaign.levels, level.origin.name);
            place && &level == named_among(levels_, level.origin.name)) {
            item.label = fmt::format("{}. {}", place.index + 1, level.title);
        }
    }
    if (const std::optional<std::string> key = key_to_level(level)) {
        return {.label = item.label,
                .value = "Locked",
                .help = fmt::format("Finish {} to open it.", title_among(levels_, *key)),
                .is_dim = true};
    }
    return item;
}

MenuPage Game::levels_page() {
    const std::string& difficulty = session().config().options.difficulty;
    MenuPage page{.heading = "Levels",
                  .subheading = difficulty == usual_difficulty ? "" : "On " + difficulty,
                  .back = [this] { show(Screen::title); }};
    for (const LevelEntry& level : levels_) {
        page.items.push_back(level_item(level));
    }
    return with_back_item(std::move(page));
}

MenuPage Game::pause_page() {
    const auto retry = [this] {
        loaded_->play().retry();
        show(Screen::playing);
    };
    MenuPage page{.heading = "Paused",
                  .subheading = fmt::format("{}    {}", session().level().title, clock_text(session().clock())),
                  .items = {link_to("Resume", Screen::playing),
                            {.label = "Back to checkpoint", .value = keys_["retry"], .choose = retry},
                            {.label = "Restart level", .value = keys_["restart"], .choose = [this] { restart(); }},
                            {.label = "Ghost",
                             .value = loaded_->rival().name,
                             .help = std::string(loaded_->rival().help),
                             .adjust = [this](int by) { loaded_->choose_rival(by); }}},
                  .back = [this] { show(Screen::playing); }};
    if (session().mode().is_for_score()) {
        page.items = {page.items[0], page.items[2], seed_item()};
        if (!offers_in(session().world(), session().world().players.front(), session().level(), session().defs())
                 .empty()) {
            page.items.insert(page.items.begin() + 1, link_to("Shop", Screen::shop));
        }
    }
    if (const std::shared_ptr<const Run> run = loaded_->rival().run ? loaded_->rival().run : loaded_->last_watched()) {
        page.items.push_back({.label = loaded_->rival().run ? "Watch the ghost's run" : "Back to the replay",
                              .help = "This ends the attempt.",
                              .choose = [this, run] { watch(run); }});
    }
    page.items.insert(page.items.end(), {link_to("Settings", Screen::settings), link_to("Levels", Screen::levels),
                                         link_to("Title", Screen::title), link_to("Quit", Screen::closed)});
    return page;
}

MenuPage Game::replay_page() {
    MenuPage page{.heading = "Replay",
                  .subheading = session().level().title,
                  .items = {link_to("Watch on", Screen::watching)},
                  .back = [this] { show(Screen::watching); }};
    if (loaded_->replay()->can_take_over()) {
        page.items.push_back({.label = "Take over from here", .choose = [this] { take_over(); }});
    }
    page.items.insert(page.items.end(),
                      {{.label = "Play from the start", .value = keys_["restart"], .choose = [this] { restart(); }},
                       link_to("Settings", Screen::settings),
                       link_to("Levels", Screen::levels),
                       link_to("Quit", Screen::closed)});
    return page;
}

MenuPage Game::results_page() {
    const std::shared_ptr<const Run> run = loaded_->last_run();
    if (const std::optional<WaveScore> wave_score = run->wave_score) {
        return score_page(*wave_score);
    }
    std::string subheading =
        session().level().title + (run->difficulty == usual_difficulty ? "" : ", on " + run->difficulty);
    subheading += run->mods.empty() ? "" : fmt::format(", with {}", fmt::join(run->mods, " and "));
    subheading += run->marks.empty() ? "" : fmt::format(": {}, so not a best", fmt::join(run->marks, ", "));
    subheading += loaded_->best() == run && store_.has_unsaved() ? ": not yet saved" : "";
    MenuPage page{.heading = loaded_->best() == run ? "New best" : "Finished",
                  .subheading = subheading,
                  .figure = exact_clock_text(run->ticks),
                  .items = {{.label = "Run again", .value = keys_["restart"], .choose = [this] { restart(); }},
                            {.label = "Watch it", .choose = [this, run] { watch(run); }},
                            link_to("Levels", Screen::levels),
                            link_to("Quit", Screen::closed)},
                  .back = [this] { show(Screen::levels); },
                  .aside = [this](Canvas& canvas) { draw_results_card(canvas, loaded_->results()); }};
    if (session().timeline().is_spliced) {
        page.items.erase(page.items.begin() + 1);
    }
    if (const std::optional<MenuItem> onward = onward_item()) {
        page.items.insert(page.items.begin(), *onward);
    }
    return page;
}

} // namespace kheper
