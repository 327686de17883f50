#include "app/game.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {

MenuPage Game::page() {
    switch (screen_) {
    case Screen::paused:
        return watch_ ? replay_page() : pause_page();
    case Screen::results:
        return results_page();
    case Screen::settings:
        return settings_page();
    case Screen::keys:
        return keys_page();
    default:
        return title_page();
    }
}

MenuItem Game::link_to(std::string label, Screen screen) {
    return {.label = std::move(label), .choose = [this, screen] { show(screen); }};
}

MenuItem Game::rival_item() {
    return {.label = "Ghost", .value = rivals_[rival_].name, .adjust = [this](int by) { choose_rival(by); }};
}

MenuPage Game::title_page() {
    MenuPage page{.heading = "Kheper", .subheading = "Every enemy is a body you can take."};
    for (const Listed& level : levels_) {
        page.items.push_back({.label = level.title, .value = "Play", .choose = [this, &level] { start(level.file); }});
    }
    page.items.insert(page.items.end(), {link_to("Settings", Screen::settings), link_to("Keys", Screen::keys),
                                         link_to("Quit", Screen::closed)});
    return page;
}

MenuPage Game::pause_page() {
    const auto retry = [this] {
        play_->retry();
        show(Screen::playing);
    };
    return {.heading = "Paused",
            .subheading = session().level().title,
            .items = {link_to("Resume", Screen::playing),
                      {.label = "Back to checkpoint", .value = keys_["retry"], .choose = retry},
                      {.label = "Restart level", .value = keys_["restart"], .choose = [this] { restart(); }},
                      rival_item(),
                      link_to("Settings", Screen::settings),
                      link_to("Keys", Screen::keys),
                      link_to("Title", Screen::title),
                      link_to("Quit", Screen::closed)}};
}

MenuPage Game::replay_page() {
    MenuPage page{
        .heading = "Replay", .subheading = session().level().title, .items = {link_to("Watch on", Screen::watching)}};
    if (watch_->can_take_over()) {
        page.items.push_back({.label = "Take over from here", .choose = [this] { take_over(); }});
    }
    page.items.insert(page.items.end(), {{.label = "Play from the start", .choose = [this] { restart(); }},
                                         link_to("Title", Screen::title),
                                         link_to("Quit", Screen::closed)});
    return page;
}

MenuPage Game::results_page() {
    constexpr std::size_t most_splits = 5;
    const Run& run = *last_run_;
    const Rival against = stage_->rival().run ? stage_->rival() : Rival{"Your best", best_before_};
    const auto beside = [](Ticks ours, std::optional<Ticks> theirs) {
        return theirs ? fmt::format("{}    {}", difference_text(ours, *theirs), clock_text(ours)) : clock_text(ours);
    };
    MenuPage page{.heading = rivals_.front().run == last_run_ ? "New best" : "Finished",
                  .subheading = run.marks.empty() ? session().level().title
                                                  : fmt::format("{}: {}, so not a best", session().level().title,
                                                                fmt::join(run.marks, ", ")),
                  .figure = clock_text(run.ticks),
                  .items = {{.label = "Run again", .value = keys_["restart"], .choose = [this] { restart(); }},
                            {.label = "Watch it", .choose = [this] { watch(last_run_); }},
                            link_to("Title", Screen::title),
                            link_to("Quit", Screen::closed)}};
    for (const Split& split : run.splits | std::views::take(most_splits)) {
        page.facts.emplace_back(
            fmt::format("Checkpoint {}", split.checkpoint),
            beside(split.clock, against.run ? against.run->split_at(split.checkpoint) : std::nullopt));
    }
    if (against.run && against.run->outcome == Outcome::finished) {
        const bool is_alien = against.run->fingerprint.rules != run.fingerprint.rules;
        page.facts.emplace_back(
            fmt::format("{}, {}{}", against.name, clock_text(against.run->ticks), is_alien ? ", other rules" : ""),
            difference_text(run.ticks, against.run->ticks));
    }
    page.facts.emplace_back("Deaths", std::to_string(run.deaths));
    return page;
}

MenuPage Game::settings_page() {
    const auto save = [this] {
        window_.set_fullscreen(settings_.fullscreen);
        settings_file_.save(settings_);
        report_settings_problem();
    };
    const auto slider = [save](std::string label, double& value, Range range, double step) {
        const auto adjust = [save, &value, range, step](int by) {
            value = std::clamp(std::round((value + by * step) * 1000) / 1000, range.least, range.most);
            save();
        };
        return MenuItem{.label = std::move(label), .value = fmt::format("{:g}", value), .adjust = adjust};
    };
    const auto toggle = [save](std::string label, bool& value) {
        const auto adjust = [save, &value](int /*by*/) {
            value = !value;
            save();
        };
        return MenuItem{.label = std::move(label), .value = value ? "On" : "Off", .adjust = adjust};
    };
    return {.heading = "Settings",
            .items = {slider("Mouse sensitivity", settings_.sensitivity, Settings::sensitivity_range, 0.1),
                      toggle("Invert mouse", settings_.invert_mouse),
                      slider("Field of view", settings_.field_of_view, Settings::field_of_view_range, 5),
                      toggle("Full screen", settings_.fullscreen), toggle("LiveSplit", settings_.live_split),
                      link_to("Back", home_)}};
}

MenuPage Game::keys_page() {
    MenuPage page{.heading = "Keys",
                  .subheading = "Change them in " + settings_file_.path().string(),
                  .items = {link_to("Back", home_)}};
    for (const Binding& binding : settings_.bindings) {
        std::vector<std::string> labels(binding.keys.size());
        std::ranges::transform(binding.keys, labels.begin(), key_label);
        page.facts.emplace_back(binding.title, fmt::format("{}", fmt::join(labels, "  or  ")));
    }
    return page;
}

} // namespace kheper
