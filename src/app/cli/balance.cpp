#include "app/cli/commands.hpp"
#include "app/cli/fight_report.hpp"
#include "bots/balance/fight_record.hpp"
#include "bots/human/bot.hpp"
#include "core/terminal.hpp"
#include "replay/run_file.hpp"
#include "sim/combat/effects/kinds.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

struct Style {
    std::string_view title;
    Habits habits;
};

std::vector<Style> styles_for(const ModeDef& mode) {
    std::vector<Style> styles{{"Stands still", {.moves = false, .hacks = false}}};
    if (!mode.keeps_body) {
        styles.push_back({"Never hacks", {.hacks = false}});
    }
    if (mode.glitches.board > 0) {
        styles.push_back({"Ignores glitches", {.mends = false}});
    }
    if (mode.has_shop) {
        styles.push_back({"Buys nothing", {.shops = false}});
    }
    styles.push_back({"Does everything", {}});
    return styles;
}

Run played_by_bot(SessionConfig config, std::uint64_t seed, const Habits& habits) {
    constexpr Ticks longest = 30 * 60 * ticks_per_second;
    config.options.seed = seed;
    Session session(std::move(config));
    session.mark("bot");
    Bot bot(session, {.habits = habits, .seed = seed});
    while (!session.is_over() && session.clock() < longest) {
        session.advance(bot.next_command());
    }
    return session.run();
}

bool is_fight(const SessionConfig& config) {
    return config.mode().is_for_score() && (*config.defs)[config.level->rooms.front().waves].wave_count() > 0 &&
           config.mode().glitches.board == 0;
}

std::vector<SessionConfig> all_fights(LevelChoice choice) {
    const DataFolders folders = data_folders(choice.mods);
    const Defs defs = or_throw(load_defs(folders));
    std::vector<SessionConfig> fights;
    for (const Path& map : level_files(folders)) {
        if (heading_of(map, choice.mods, defs).mode.is_for_score()) {
            choice.level = map.stem().string();
            if (SessionConfig config = load_config(choice); is_fight(config)) {
                fights.push_back(std::move(config));
            }
        }
    }
    if (fights.empty()) {
        throw BadInput({folders.back().string(), 0, "has no level whose waves come to an end"});
    }
    return fights;
}

void report_on_fights(std::span<const SessionConfig> fights, const BalanceArguments& arguments) {
    bool is_first = true;
    for (std::size_t table = 0; table < enum_names<FightTable>.size(); ++table) {
        if (arguments.tables.empty() || std::ranges::count(arguments.tables, enum_names<FightTable>[table]) > 0) {
            fmt::print("{}", std::exchange(is_first, false) ? "" : "\n");
            print_fight_table(static_cast<FightTable>(table), fights, arguments.seeds);
        }
    }
    if (!arguments.output.empty()) {
        Run run;
        play_fights(fights.front(), {}, 1, &run);
        or_throw(write_file(arguments.output, run_text(run)));
    }
}

void report_on_waves(const SessionConfig& config, const BalanceArguments& arguments) {
    const auto wave_score = [](const Run& run) { return run.wave_score.value_or(WaveScore{}); };
    fmt::print("| The bot | Least wave | Median | Most | Wins | Median score |\n|---|---|---|---|---|---|\n");
    std::vector<Run> runs;
    for (const auto& [title, habits] : styles_for(config.mode())) {
        runs.clear();
        for (int index = 0; index < arguments.seeds; ++index) {
            runs.push_back(played_by_bot(config, config.options.seed + index, habits));
        }
        std::ranges::sort(runs, {}, [&](const Run& run) { return wave_score(run).score; });
        const std::int64_t score = wave_score(runs[runs.size() / 2]).score;
        std::ranges::sort(runs, {}, [&](const Run& run) { return wave_score(run).wave; });
        print_line("| {} | {} | {} | {} | {} | {} |", title, wave_score(runs.front()).wave,
                   wave_score(runs[runs.size() / 2]).wave, wave_score(runs.back()).wave,
                   std::ranges::count(runs, Outcome::finished, &Run::outcome), score);
    }
    if (!arguments.output.empty()) {
        or_throw(write_file(arguments.output, run_text(runs.back())));
    }
}

} // namespace

int run_balance(const BalanceArguments& arguments) {
    if (arguments.choice.level.empty()) {
        report_on_fights(all_fights(arguments.choice), arguments);
        return 0;
    }
    const SessionConfig config = load_config(arguments.choice);
    if (!config.mode().is_for_score()) {
        throw BadInput({arguments.choice.level, 0, "is not played for a score: its mode's goal is not waves"});
    }
    if (is_fight(config) || !arguments.tables.empty()) {
        report_on_fights({&config, 1}, arguments);
    } else {
        report_on_waves(config, arguments);
    }
    return 0;
}

} // namespace kheper
