#include "app/cli/fight_report.hpp"

#include "bots/balance/duel.hpp"
#include "bots/balance/fight_record.hpp"
#include "core/terminal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace kheper {
namespace {

using Fights = std::span<const SessionConfig>;

double ratio_of(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

std::string percent_of(double part, double whole) {
    return fmt::format("{:.0f}%", 100 * ratio_of(part, whole));
}

void print_head(std::initializer_list<std::string_view> columns) {
    print_line("| {} |", fmt::join(columns, " | "));
    print_line("|{}|", fmt::join(std::vector<std::string_view>(columns.size(), "---"), "|"));
}

FightRecord play_all(Fights fights, const Fighter& fighter, int seeds, std::string_view difficulty = "") {
    FightRecord sum;
    for (const SessionConfig& fight : fights) {
        StartOptions options = fight.options;
        options.difficulty = difficulty.empty() ? options.difficulty : difficulty;
        sum += play_fights({fight.level, fight.defs, options, fight.mods}, fighter, seeds);
    }
    return sum;
}

void print_attackers(Fights fights, int seeds) {
    const Defs& defs = *fights.front().defs;
    std::set<std::string> names;
    for (const SessionConfig& fight : fights) {
        const WaveDef& def = defs[fight.level->rooms.front().waves];
        for (const WaveDef::Wave& wave : def.waves) {
            std::ranges::for_each(wave.groups,
                                  [&](const WaveDef::Group& group) { names.insert(defs[group.body].name); });
        }
        std::ranges::for_each(def.drawn.roster,
                              [&](const WaveDef::Recruit& recruit) { names.insert(defs[recruit.body].name); });
    }
    print_head({"Attacker", "Harm a minute, standing", "Circling", "Strafing", "Dodging, of the lesser of those two"});
    for (const std::string& name : names) {
        const DefId<BodyDef> body = defs.table<BodyDef>().find(name);
        const DuelHarm harm = measure_duel(defs, body, fights.front().options, seeds);
        print_line("| {} | {:.0f} | {} | {} | {} |", defs[body].title, harm.standing,
                   percent_of(harm.circling, harm.standing), percent_of(harm.strafing, harm.standing),
                   percent_of(harm.dodging, std::min(harm.circling, harm.strafing)));
    }
}

void print_record_head(std::string_view first_column) {
    print_head({first_column, "Clears", "Seconds to clear", "Hacks a minute", "Kills a minute", "Style a clear",
                "Median kill distance"});
}

void print_record(std::string_view title, const FightRecord& record) {
    const auto mean_of_clears = [&](double total) {
        return record.clears > 0 ? fmt::format("{:.0f}", total / record.clears) : "";
    };
    print_line("| {} | {} | {} | {:.1f} | {:.1f} | {} | {:.0f} |", title, percent_of(record.clears, record.fights),
               mean_of_clears(to_seconds(record.ticks_in_clears)), record.a_minute(record.hacks),
               record.a_minute(record.kills), mean_of_clears(static_cast<double>(record.style_in_clears)),
               record.median_kill_distance());
}

void print_players(Fights fights, int seeds) {
    print_record_head("The bot");
    print_record("Ordinary, hacking whenever it pays", play_all(fights, {}, seeds));
    print_record("Ordinary, hacking only when nearly dead",
                 play_all(fights, {.habits = {.hacks_to_attack = false}}, seeds));
    print_record("Ordinary, never hacking", play_all(fights, {.habits = {.hacks = false}}, seeds));
    // A mod may have difficulties of its own.
    const RulesDef& rules = fights.front().defs->rules;
    const auto by_threat = [&](const RulesDef::Difficulty& difficulty) {
        return std::pair(difficulty.turns, difficulty.harm);
    };
    const auto [easiest, hardest] = std::ranges::minmax_element(rules.difficulties, {}, by_threat);
    for (const auto& [title, skill, difficulty] :
         {std::tuple("Novice", Skill::novice, easiest), {"Expert", Skill::expert, hardest}}) {
        const std::string& name = rules.difficulty_names[difficulty - rules.difficulties.begin()];
        print_record(fmt::format("{}, on {}", title, name), play_all(fights, {.skill = skill}, seeds, name));
    }
}

void print_fights(Fights fights, int seeds) {
    print_record_head("Fight");
    for (const SessionConfig& fight : fights) {
        print_record(fight.level->name, play_fights(fight, {}, seeds));
    }
}

/// One thing that a body can be the best at. Higher is better.
struct Merit {
    std::string_view title;
    double (*of)(const BodyRecord& record);
};

constexpr std::array<Merit, 4> merits{{
    {"attack", [](const BodyRecord& record) { return ratio_of(record.harm_done, to_seconds(record.ticks)); }},
    {"safety", [](const BodyRecord& record) { return -ratio_of(record.harm_taken, to_seconds(record.ticks)); }},
    {"husk", [](const BodyRecord& record) { return ratio_of(record.husk_harm, record.visits); }},
    {"pace", [](const BodyRecord& record) { return ratio_of(record.distance, to_seconds(record.ticks)); }},
}};

void print_bodies(Fights fights, int seeds) {
    const std::vector<BodyDef>& kinds = fights.front().defs->table<BodyDef>().defs;
    std::vector<std::vector<std::string>> honours(kinds.size());
    const FightRecord chosen = play_all(fights, {}, seeds);
    FightRecord sum;
    for (const SessionConfig& fight : fights) {
        // A choosy bot would hardly try some kinds.
        const FightRecord record = play_fights(fight, {.habits = {.is_choosy = false}}, seeds);
        sum += record;
        for (const Merit& merit : merits) {
            // The first body is no choice, and one that is seldom taken may only have been lucky.
            const auto standing = [&](const BodyRecord& body) {
                const bool is_first = &body == &record.bodies[fight.options.body_in(*fight.level).index];
                return std::pair(!is_first && 4 * body.visits >= seeds, merit.of(body));
            };
            honours[std::ranges::max_element(record.bodies, {}, standing) - record.bodies.begin()].push_back(
                fmt::format("{} in {}", merit.title, fight.level->name));
        }
    }
    print_head(
        {"Body", "Share of the time", "Harm done a second", "Harm taken a second", "Harm by its husk", "Best for"});
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        if (const BodyRecord& body = sum.bodies[index]; body.visits > 0) {
            print_line("| {} | {} | {:.0f} | {:.1f} | {:.0f} | {} |", kinds[index].title,
                       percent_of(chosen.bodies[index].ticks, chosen.ticks), merits[0].of(body), -merits[1].of(body),
                       merits[2].of(body), fmt::join(honours[index], ", "));
        }
    }
}

void print_scripts(Fights fights, int seeds) {
    print_head({"A script with no eyes", "Clears", "Mean seconds", "Most seconds"});
    for (const BlindScript& script : cheating_scripts()) {
        const FightRecord record = play_all(fights, {.script = &script}, seeds);
        print_line("| {} | {} | {:.0f} | {:.0f} |", script.title, percent_of(record.clears, record.fights),
                   to_seconds(record.ticks) / record.fights, to_seconds(record.longest));
    }
}

} // namespace

void print_fight_table(FightTable table, std::span<const SessionConfig> fights, int seeds) {
    constexpr std::array printers{print_attackers, print_players, print_fights, print_bodies, print_scripts};
    printers[static_cast<std::size_t>(table)](fights, seeds);
}

} // namespace kheper
