#include "app/cli/commands.hpp"
#include "bots/human/bot.hpp"
#include "core/terminal.hpp"
#include "replay/run_file.hpp"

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

} // namespace

int run_balance(const BalanceArguments& arguments) {
    const SessionConfig config = load_config(arguments.choice);
    if (!config.mode().is_for_score()) {
        throw BadInput({arguments.choice.level, 0, "is not played for a score: its mode's goal is not waves"});
    }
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
    return 0;
}

} // namespace kheper
