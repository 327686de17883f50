#include "app/screens/levels_screen.hpp"

#include "app/screens/navigation.hpp"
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

void LevelsScreen::enter() {
    context_.level.abandon();
    levels_ = context_.level.list();
    std::vector<Path> maps(levels_.size());
    std::ranges::transform(levels_, maps.begin(), &LevelEntry::file);
    // The level just played is the one whose records may have changed.
    std::ranges::partition(maps, [&](const Path& map) { return map == context_.level.session().level().path; });
    context_.profile.records().look_up(maps, context_.level.choice());
}

void LevelsScreen::update(double /*seconds*/) {
    context_.profile.records().update();
}

MenuPage LevelsScreen::page() {
    const std::string& difficulty = context_.level.session().config().options.difficulty;
    MenuPage page{.heading = "Levels",
                  .subheading = difficulty == usual_difficulty ? "" : "On " + difficulty,
                  .back = [this] { context_.screens.pop(); }};
    for (const LevelEntry& level : levels_) {
        page.items.push_back(item_for(level));
    }
    return with_back_item(std::move(page));
}

MenuItem LevelsScreen::item_for(const LevelEntry& level) const {
    if (const std::optional<std::string> key = key_to_level(level)) {
        return {.label = label_of(level),
                .value = "Locked",
                .help = fmt::format("Finish {} to open it.", title_among(levels_, *key)),
                .is_dim = true};
    }
    const std::optional<Records> known = context_.profile.records().of(level.file);
    const auto draw_card = [level, known](Canvas& canvas) {
        if (!known) {
            return; // It would say that there is no best.
        }
        const Records& records = *known;
        level.mode.is_for_score()
            ? draw_scores_card(canvas, level.title, records.scores)
            : draw_level_card(canvas, level.title, level.medals, records.best, records.older_best);
    };
    return {.label = label_of(level),
            .value = known ? record_in_words(*known, level.medals) : "…",
            .help = fmt::format("{}: {}", with_capital(level.mode.title), fmt::join(level.mode.description, " ")),
            .choose = [this, file = level.file] { start_level(context_, file); },
            .aside = draw_card};
}

std::string LevelsScreen::label_of(const LevelEntry& level) const {
    std::string label = level.title;
    const std::string& mod = level.origin.mod;
    if (const std::string kind = with_capital(mod.empty() ? level.mode.title : mod);
        (!mod.empty() || level.mode.name != usual_mode) && !level.title.contains(kind)) {
        label = fmt::format("{}: {}", kind, level.title);
    }
    for (const CampaignDef& campaign : context_.level.session().defs().table<CampaignDef>().defs) {
        if (const DefKey place = key_among(campaign.levels, level.origin.name);
            place && &level == named_among(levels_, level.origin.name)) {
            label = fmt::format("{}. {}", place.index + 1, level.title);
        }
    }
    return label;
}

std::optional<std::string> LevelsScreen::key_to_level(const LevelEntry& level) const {
    const auto is_finished = [&](const std::string& name) {
        const LevelEntry* listed = named_among(levels_, name);
        return context_.profile.campaigns().has_finished(listed != nullptr ? listed->origin : MapOrigin{name});
    };
    const bool is_free = context_.profile.settings().unlock_all || &level != named_among(levels_, level.origin.name);
    return is_free ? std::nullopt : key_to(level.origin.name, context_.level.session().defs(), is_finished);
}

} // namespace kheper
