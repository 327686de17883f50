#include "support/scenario.hpp"

#include "level/load.hpp"
#include "replay/script.hpp"
#include "sim/space.hpp"

#include <fmt/core.h>

namespace kheper {

Scenario::Scenario(std::string_view map, std::string_view body, std::shared_ptr<const Defs> definitions)
    : defs(std::move(definitions)), level(or_throw(level_from_text(map, "trial.map", *defs))),
      attempt(start_attempt(level, *defs, {.body = defs->table<BodyDef>().find(body)})) {}

SessionConfig config_of(std::string_view map, std::string_view body, std::shared_ptr<const Defs> defs) {
    const StartOptions options{.body = defs->table<BodyDef>().find(body)};
    auto level = std::make_shared<const Level>(or_throw(level_from_text(map, "trial.map", *defs)));
    return {std::move(level), std::move(defs), options};
}

SessionConfig shipped_config(const std::string& level) {
    return {std::make_shared<const Level>(shipped_level(level)), shipped_defs()};
}

Session& play(Session& session, std::string script) {
    std::ranges::replace(script, ';', '\n');
    const Script parsed = or_throw(parse_script(script, "trial"));
    for (Ticks tick = 0; tick < parsed.length(); ++tick) {
        session.advance(parsed.command_at(tick, session.player_body().command.aim()));
    }
    return session;
}

void Scenario::advance(const Command& command) {
    kheper::advance(attempt, command, level, *defs, scratch_, last_events_);
    motions.push_back(motion());
    events.insert(events.end(), last_events_.begin(), last_events_.end());
}

Scenario& Scenario::run(std::string script) {
    std::ranges::replace(script, ';', '\n');
    const Script parsed = or_throw(parse_script(script, "trial"));
    motions.clear();
    events.clear();
    for (Ticks tick = 0; tick < parsed.length(); ++tick) {
        advance(parsed.command_at(tick, player().command.aim()));
    }
    return *this;
}

Scenario& Scenario::run_until(std::string_view inputs, const std::function<bool()>& done) {
    const Script held = or_throw(parse_script(fmt::format("1 {}", inputs), "trial"));
    run("");
    while (!done()) {
        if (std::ssize(motions) == to_ticks(10)) {
            ADD_FAILURE() << "holding '" << inputs << "' never had the effect awaited";
            break;
        }
        advance(held.command_at(0, player().command.aim()));
    }
    return *this;
}

Scenario& Scenario::run_until(std::string_view inputs, Type event) {
    return run_until(inputs, [&] { return count(event) > 0; });
}

Scenario& Scenario::place(const Vec3& feet, const Vec3& velocity) {
    motion() = motion_at(feet, (*defs)[player().def].moves);
    motion().velocity = velocity;
    return *this;
}

Body* Scenario::spawned(int index) {
    const auto found = std::ranges::find(world().bodies, index, &Body::spawn);
    return found == world().bodies.end() ? nullptr : &*found;
}

Sim Scenario::sim() {
    const Sim sim{level, *defs, world(), scratch_, events};
    sim.recount_bodies();
    return sim;
}

bool Scenario::is_in_solid(const Body& body) {
    const Sim now = sim();
    return !Space(now, body).is_clear(box_of(body, *defs));
}

int Scenario::count(Type type) const {
    return static_cast<int>(std::ranges::count(events, type, &Event::type));
}

double Scenario::highest() const {
    return std::ranges::max(motions, {}, [](const Motion& motion) { return motion.position.z; }).position.z;
}

bool Scenario::always(const std::function<bool(const Motion&)>& holds) const {
    return !motions.empty() && std::ranges::all_of(motions, holds);
}

bool Scenario::always_grounded() const {
    return always(&Motion::grounded);
}

int Scenario::ticks_in(Move move) const {
    return static_cast<int>(std::ranges::count(motions, move, &Motion::move));
}

} // namespace kheper
