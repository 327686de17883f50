#include "bots/balance/duel.hpp"

#include "bots/balance/blind_scripts.hpp"
#include "bots/human/bot.hpp"
#include "core/parallel.hpp"
#include "level/load.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

constexpr Ticks duel_length = 30 * ticks_per_second;

/// The attacker faces the middle of the circle that the player runs.
std::string duel_map(std::string_view attacker) {
    return fmt::format(R"({{
"classname" "worldspawn"
{{
( -1600 0 0 ) ( -1600 1 0 ) ( -1600 0 1 ) sandstone 0 0 0 1 1
( 1600 0 0 ) ( 1600 0 1 ) ( 1600 1 0 ) sandstone 0 0 0 1 1
( 0 -1600 0 ) ( 0 -1600 1 ) ( 1 -1600 0 ) sandstone 0 0 0 1 1
( 0 1600 0 ) ( 1 1600 0 ) ( 0 1600 1 ) sandstone 0 0 0 1 1
( 0 0 -64 ) ( 1 0 -64 ) ( 0 1 -64 ) sandstone 0 0 0 1 1
( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) sandstone 0 0 0 1 1
}}
}}
{{
"classname" "info_player_start"
"origin" "0 0 24"
}}
{{
"classname" "body_{}"
"origin" "560 160 24"
"angle" "180"
}}
)",
                       attacker);
}

template <class NextCommand>
double harm_a_minute(Session& session, const NextCommand& next_command) {
    double harm = 0;
    while (session.clock() < duel_length) {
        session.advance(next_command());
        for (const Event& event : session.events()) {
            const auto* hurt = event.get_if<payload::Hurt>();
            harm += hurt != nullptr && session.world().is_hero(event.body) ? hurt->damage : 0;
        }
    }
    return harm * 60 / to_seconds(duel_length);
}

} // namespace

DuelHarm measure_duel(const Defs& defs, DefId<BodyDef> attacker, const StartOptions& options, int seeds) {
    const auto hardy = std::make_shared<Defs>(defs);
    std::get<DefTable<BodyDef>>(hardy->tables).defs[defs.rules.spirit.index].health = 1e9;
    const auto level =
        std::make_shared<const Level>(or_throw(level_from_text(duel_map(defs[attacker].name), "duel.map", *hardy)));
    const SessionConfig base(level, hardy, {.seed = options.seed, .difficulty = options.difficulty});
    std::vector<DuelHarm> harms(seeds);
    in_parallel(seeds, core_count(), [&](int index, int /*worker*/) {
        SessionConfig config = base;
        config.options.seed += index;
        const auto harm_to = [&](const BlindScript& script) {
            Session session(config);
            // The seed shifts the script against the enemy's rhythm.
            const Ticks head_start = static_cast<Ticks>(Random{config.options.seed}.below(ticks_per_second));
            return harm_a_minute(session, [&] {
                return session.clock() < head_start ? Command{} : script.command_at(session.clock() - head_start);
            });
        };
        Session session(config);
        const Habits habits{.hacks = false, .attacks = false};
        Bot bot(session, {.habits = habits, .seed = config.options.seed, .fights_all = true});
        harms[index] = {harm_to(standing_script), harm_to(circling_script), harm_to(strafing_script),
                        harm_a_minute(session, [&] { return bot.next_command(); })};
    });
    DuelHarm mean;
    for (const DuelHarm& harm : harms) {
        mean.standing += harm.standing / seeds;
        mean.circling += harm.circling / seeds;
        mean.strafing += harm.strafing / seeds;
        mean.dodging += harm.dodging / seeds;
    }
    return mean;
}

} // namespace kheper
