#include "bots/balance/fight_record.hpp"

#include "core/parallel.hpp"

#include <map>

namespace kheper {
namespace {

/// Follows one fight, tick by tick.
class FightWatcher {
public:
    explicit FightWatcher(const Session& session) : viewer_(session), body_(viewer_.body().def), left_(body_) {
        record_.fights = 1;
        record_.bodies.resize(session.defs().table<BodyDef>().defs.size());
        record_.bodies[body_.index].visits = 1;
    }

    void after_tick() {
        for (const Event& event : viewer_.events()) {
            note(event);
        }
        const World& world = viewer_.world();
        if (record_.ticks > 0 || std::ssize(world.bodies) > world.hero_count) {
            ++record_.ticks;
            ++record_.bodies[body_.index].ticks;
            record_.bodies[body_.index].distance += length(flat(viewer_.body().motion.velocity)) * tick_seconds;
        }
        health_.clear();
        for (const Body& body : world.bodies) {
            if (!viewer_.is_ally(body)) {
                health_.emplace_back(body.id, body.health);
            } else if (!viewer_.is_in(body.id)) {
                patrons_.emplace(body.id, body_);
            }
        }
    }

    FightRecord finish() {
        const bool is_cleared = viewer_.attempt().outcome == Outcome::finished;
        record_.longest = record_.ticks;
        record_.clears = is_cleared ? 1 : 0;
        record_.ticks_in_clears = is_cleared ? record_.ticks : 0;
        record_.style_in_clears = is_cleared ? viewer_.player().style.total : 0;
        record_.kills = viewer_.player().tally.kills;
        record_.hacks = viewer_.player().tally.hacks;
        return record_;
    }

private:
    void note_hurt(BodyId victim, const payload::Hurt& hurt) {
        const auto enemy = std::ranges::find(health_, victim, &std::pair<BodyId, double>::first);
        if (viewer_.is_in(victim)) {
            record_.bodies[body_.index].harm_taken += hurt.damage;
        } else if (enemy != health_.end() && viewer_.world().team_of(hurt.attacker) == viewer_.player().team) {
            const double harm = std::min(hurt.damage, enemy->second);
            enemy->second -= harm;
            const auto patron = viewer_.is_in(hurt.attacker) ? patrons_.end() : patrons_.find(hurt.attacker);
            if (hurt.cause == Cause::husk) {
                record_.bodies[left_.index].husk_harm += harm;
            } else {
                record_.bodies[(patron != patrons_.end() ? patron->second : body_).index].harm_done += harm;
            }
        }
    }

    void note(const Event& event) {
        if (const auto* hurt = event.get_if<payload::Hurt>()) {
            note_hurt(event.body, *hurt);
        } else if (event.get_if<payload::BodyChange>() != nullptr && viewer_.is_in(event.body)) {
            left_ = std::exchange(body_, viewer_.body().def);
            ++record_.bodies[body_.index].visits;
        } else if (event.type == Event::Type::death && event.as<payload::Death>().was_foe &&
                   viewer_.is_in(event.as<payload::Death>().killer)) {
            record_.kill_distances.push_back(distance(event.position, viewer_.body().motion.position));
        }
    }

    Viewer viewer_;
    DefId<BodyDef> body_;
    DefId<BodyDef> left_;                           ///< The kind that the player was in before.
    std::vector<std::pair<BodyId, double>> health_; ///< Of each enemy, before this tick.
    std::map<BodyId, DefId<BodyDef>> patrons_;      ///< For each ally, the kind that the player was in when it joined.
    FightRecord record_;
};

FightRecord play_fight(const SessionConfig& config, const Fighter& fighter, Run* run) {
    Session session(config);
    session.mark("bot");
    FightWatcher watcher(session);
    Bot bot(session, {.limits = limits_of(fighter.skill), .habits = fighter.habits, .seed = config.options.seed});
    const auto scripted = [&] {
        Command command = fighter.script->command_at(session.clock());
        command.set_aim({.yaw = wrap_degrees(command.aim().yaw + session.level().start.yaw)});
        return command;
    };
    while (!session.is_over() && session.clock() < longest_fight) {
        session.advance(fighter.script != nullptr ? scripted() : bot.next_command());
        watcher.after_tick();
    }
    if (run != nullptr) {
        *run = session.run();
    }
    return watcher.finish();
}

} // namespace

BodyRecord& BodyRecord::operator+=(const BodyRecord& other) {
    visits += other.visits;
    ticks += other.ticks;
    harm_done += other.harm_done;
    harm_taken += other.harm_taken;
    distance += other.distance;
    husk_harm += other.husk_harm;
    return *this;
}

FightRecord& FightRecord::operator+=(const FightRecord& other) {
    fights += other.fights;
    clears += other.clears;
    ticks += other.ticks;
    longest = std::max(longest, other.longest);
    ticks_in_clears += other.ticks_in_clears;
    style_in_clears += other.style_in_clears;
    kills += other.kills;
    hacks += other.hacks;
    kill_distances.insert(kill_distances.end(), other.kill_distances.begin(), other.kill_distances.end());
    bodies.resize(std::max(bodies.size(), other.bodies.size()));
    for (std::size_t index = 0; index < other.bodies.size(); ++index) {
        bodies[index] += other.bodies[index];
    }
    return *this;
}

double FightRecord::median_kill_distance() const {
    std::vector<double> sorted = kill_distances;
    std::ranges::sort(sorted);
    return sorted.empty() ? 0 : sorted[sorted.size() / 2];
}

FightRecord play_fights(const SessionConfig& config, const Fighter& fighter, int seeds, Run* first_run) {
    std::vector<FightRecord> records(seeds);
    in_parallel(seeds, core_count(), [&](int index, int /*worker*/) {
        SessionConfig seeded = config;
        seeded.options.seed += index;
        records[index] = play_fight(seeded, fighter, index == 0 ? first_run : nullptr);
    });
    FightRecord sum;
    for (const FightRecord& record : records) {
        sum += record;
    }
    return sum;
}

} // namespace kheper
